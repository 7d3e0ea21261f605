/** The bounded loop in which a user's own agent mends a port, and which trusts nothing but the next verdict. */
@NullMarked
package dev.portproof.review.repair;

import org.jspecify.annotations.NullMarked;

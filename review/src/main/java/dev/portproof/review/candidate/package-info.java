/** Testing a commit or a pull request against its base, away from the user's checkout. */
@NullMarked
package dev.portproof.review.candidate;

import org.jspecify.annotations.NullMarked;

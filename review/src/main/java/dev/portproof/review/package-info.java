/**
 * What happens to a verdict: the report that a person reads.
 */
@NullMarked
package dev.portproof.review;

import org.jspecify.annotations.NullMarked;

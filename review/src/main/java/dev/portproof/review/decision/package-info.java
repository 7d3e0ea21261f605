/** What in a run awaits a person, what people have decided about it, and whether that still holds. */
@NullMarked
package dev.portproof.review.decision;

import org.jspecify.annotations.NullMarked;

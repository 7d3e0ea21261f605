/** Whether a run and its decisions still amount to a pass for what is there today. */
@NullMarked
package dev.portproof.review.gate;

import org.jspecify.annotations.NullMarked;

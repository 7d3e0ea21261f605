/**
 * The report: one offline page that shows a result, worst first.
 * Its markup is in {@code src/main/jte}; its style and script are resources of this package.
 */
@NullMarked
package dev.portproof.review.report;

import org.jspecify.annotations.NullMarked;

/**
 * The server behind {@code portproof review}: the report's page on loopback, with the means to decide.
 * It answers its own page alone, and serves only the files that the run names.
 */
@NullMarked
package dev.portproof.review.serve;

import org.jspecify.annotations.NullMarked;

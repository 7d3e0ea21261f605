/**
 * Judges evidence against the facts: findings, coverage and a verdict.
 */
@NullMarked
package dev.portproof.verify;

import org.jspecify.annotations.NullMarked;

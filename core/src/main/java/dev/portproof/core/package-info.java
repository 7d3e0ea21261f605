/**
 * Shared words: findings, verdicts, snapshots, source locations and settings,
 * with the file and process plumbing that every module needs.
 */
@NullMarked
package dev.portproof.core;

import org.jspecify.annotations.NullMarked;

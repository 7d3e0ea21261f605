/**
 * Journeys as they are written: Maestro flows with a few steps added. Reading one needs no app, and its selectors are
 * matched against snapshots of any platform.
 */
@NullMarked
package dev.portproof.journeys.script;

import org.jspecify.annotations.NullMarked;

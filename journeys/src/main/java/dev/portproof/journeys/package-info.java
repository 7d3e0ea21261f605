/**
 * Plans visits from the facts and runs them on a driver, into stored evidence.
 */
@NullMarked
package dev.portproof.journeys;

import org.jspecify.annotations.NullMarked;

/** Building the original app, and walking it on devices over a matrix into a folder of evidence. */
@NullMarked
package dev.portproof.journeys.capture;

import org.jspecify.annotations.NullMarked;

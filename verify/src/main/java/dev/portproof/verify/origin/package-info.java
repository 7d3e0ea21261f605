/**
 * Traces the words, numbers and dates on a screen to the app's source and data. {@link
 * dev.portproof.verify.origin.Origins} is the way in.
 */
@NullMarked
package dev.portproof.verify.origin;

import org.jspecify.annotations.NullMarked;

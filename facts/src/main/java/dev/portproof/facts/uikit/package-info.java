/**
 * Gives UIKit's objects their meaning. A controller is read by running its life cycle and its handlers,
 * and looking at what its views were sent.
 */
@NullMarked
package dev.portproof.facts.uikit;

import org.jspecify.annotations.NullMarked;

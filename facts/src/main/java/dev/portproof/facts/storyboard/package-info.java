/** Reads storyboards and xibs into plain records with source lines. What they mean is UIKit's business. */
@NullMarked
package dev.portproof.facts.storyboard;

import org.jspecify.annotations.NullMarked;

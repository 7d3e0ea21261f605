/** Usability scores: thirteen pure scorers, the runs that feed them, and the gate between two runs. */
@NullMarked
package dev.portproof.verify.score;

import org.jspecify.annotations.NullMarked;

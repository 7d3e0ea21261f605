/**
 * The servers that a run needs: the web port itself,
 * and the mock backend that answers it from fixture files.
 */
@NullMarked
package dev.portproof.journeys.serve;

import org.jspecify.annotations.NullMarked;

/**
 * Pictures: reading, measuring and comparing them.
 */
@NullMarked
package dev.portproof.vrt;

import org.jspecify.annotations.NullMarked;

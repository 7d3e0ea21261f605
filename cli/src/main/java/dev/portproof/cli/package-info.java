/**
 * The commands. Each parses its arguments, calls a module and prints.
 */
@NullMarked
package dev.portproof.cli;

import org.jspecify.annotations.NullMarked;

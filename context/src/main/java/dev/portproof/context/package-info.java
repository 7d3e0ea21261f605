/**
 * Turns facts into what a porter needs: one small brief per screen, assets and design tokens.
 */
@NullMarked
package dev.portproof.context;

import org.jspecify.annotations.NullMarked;

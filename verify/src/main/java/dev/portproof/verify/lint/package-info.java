/** Finds colours, font sizes and spacing that bypass the design tokens, in Swift and in CSS. */
@NullMarked
package dev.portproof.verify.lint;

import org.jspecify.annotations.NullMarked;

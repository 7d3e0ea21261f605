/**
 * Runs the app's code without knowing its inputs. What depends on them becomes a choice under a premise,
 * and a call into a framework becomes a term that another package gives a meaning to.
 */
@NullMarked
package dev.portproof.facts.eval;

import org.jspecify.annotations.NullMarked;

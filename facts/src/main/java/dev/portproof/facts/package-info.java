/**
 * What an iOS app shows and does: screens, states, texts, actions and navigation.
 * Each fact names its source line and says how sure it is.
 */
@NullMarked
package dev.portproof.facts;

import org.jspecify.annotations.NullMarked;

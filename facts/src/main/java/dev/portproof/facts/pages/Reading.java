package dev.portproof.facts.pages;

import java.util.List;

/**
 * One page, read.
 *
 * @param automatic what the page does without the user
 */
record Reading(Page page, Outline outline, List<Outline.Handle> automatic) {}

package dev.portproof.facts.storyboard;

/** The method that a control calls. */
public record Target(String selector) {}

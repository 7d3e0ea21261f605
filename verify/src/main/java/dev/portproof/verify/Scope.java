package dev.portproof.verify;

import dev.portproof.journeys.script.Journey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one run is to check.
 *
 * @param walks false to run the journeys alone
 * @param screen the one screen to check, or null for all
 */
public record Scope(boolean walks, @Nullable String screen, List<Journey> journeys) {}

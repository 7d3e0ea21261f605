package dev.portproof.facts.lock;

import dev.portproof.core.Finding;
import dev.portproof.facts.Facts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The facts that a port is held to: the lock's where there is one, and otherwise today's with the edits applied.
 *
 * @param lockHash the lock's hash, or null where no lock is used
 * @param findings {@code stale-lock} and {@code stale-edit}, which belong in the run's result
 */
public record FactsInUse(Facts facts, @Nullable String lockHash, List<Finding> findings) {}

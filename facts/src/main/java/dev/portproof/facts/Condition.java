package dev.portproof.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that has to hold.
 *
 * @param expression how the source says it
 * @param reads the variables that it depends on, as {@code Type.property}; an {@link Effect} names the same ones
 * @param atLaunch whether it holds after a fresh launch, before the user has changed anything; null where the source
 *     does not settle that, as when the answer comes from a server
 */
public record Condition(
        String expression, List<String> reads, @Nullable Boolean atLaunch) {}

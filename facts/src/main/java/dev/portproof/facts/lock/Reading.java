package dev.portproof.facts.lock;

import dev.portproof.facts.Facts;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Today's facts, as extracted.
 *
 * @param root the folder that source paths start from
 * @param sources asked for only when needed, since it parses every file again
 */
record Reading(Facts facts, Path root, Supplier<SourceHash> sources) {
    /** Where facts come from. */
    interface Reader {
        Reading read(@Nullable String target, @Nullable String locale);
    }
}

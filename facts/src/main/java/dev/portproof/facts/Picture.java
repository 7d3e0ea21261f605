package dev.portproof.facts;

import dev.portproof.core.Source;
import java.util.List;

/**
 * An image on a screen.
 *
 * @param name the asset's or symbol's name, or a {@link Template} where it comes from data
 */
public record Picture(String name, Kind kind, List<String> states, boolean always, Confidence confidence, Source source)
        implements Content {

    /** Where the image comes from. */
    public enum Kind {
        ASSET,
        SYMBOL,
        REMOTE
    }
}

package dev.portproof.devices.ios;

import java.util.Arrays;
import java.util.Comparator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Apple's version numbers, in which 17 and 17.0 are the same. */
final class Versions {
    static final Comparator<String> ORDER = (one, other) -> Arrays.compare(parts(one), parts(other));

    private Versions() {}

    /** Whether it starts as the pin does. No pin is met by any. */
    static boolean meets(String version, @Nullable String pin) {
        return pin == null || (version + ".0.0.").startsWith(pin + ".");
    }

    private static int[] parts(String version) {
        return Pattern.compile("\\d{1,9}")
                .matcher(version + ".0.0")
                .results()
                .limit(3)
                .mapToInt(part -> Integer.parseInt(part.group()))
                .toArray();
    }
}

package dev.portproof.context;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Gives out file names that stay in their folder, and that differ even on a disk that ignores case. */
final class FileNames {
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cs}/\\\\:*?\"<>|]|^\\.|^$");
    /** Disks allow 255 bytes, and a suffix follows. */
    private static final int MAX_BYTES = 200;

    private final Set<String> taken = new HashSet<>();

    FileNames(String... reserved) {
        taken.addAll(List.of(reserved));
    }

    /** The name itself wherever that is safe and free. It has no extension. */
    String claim(String wanted) {
        String safe = UNSAFE.matcher(Normalizer.normalize(wanted, Normalizer.Form.NFC))
                .replaceAll("-");
        while (safe.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            safe = safe.substring(0, safe.offsetByCodePoints(safe.length(), -1));
        }
        String name = safe;
        for (int n = 2; !taken.add(name.toLowerCase(Locale.ROOT)); n++) {
            name = safe + "-" + n;
        }
        return name;
    }
}

package dev.portproof.vrt;

import dev.portproof.core.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Lists the pictures in a folder. */
public final class PictureFolder {
    private static final Pattern PICTURE = Pattern.compile("(?is).*\\.(png|jpe?g|webp)");
    /** Such as the {@code ._cart.png} that macOS leaves on other systems' disks. */
    private static final Pattern HIDDEN = Pattern.compile("(^|/)\\.");

    private PictureFolder() {}

    /** Their paths from the folder, sorted. Hidden ones are left out, and so is a folder for output that lies inside. */
    public static List<String> names(Path folder, Path output) {
        Path skipped = output.resolve(output.equals(folder) ? "pairs" : "");
        return Folders.following(folder).stream()
                .filter(file -> !(skipped.startsWith(folder) && file.startsWith(skipped)))
                .filter(file -> PICTURE.matcher(file.toString()).matches() && !Files.isDirectory(file))
                .map(file -> folder.relativize(file).toString())
                .filter(name -> !HIDDEN.matcher(name).find())
                .sorted()
                .toList();
    }
}

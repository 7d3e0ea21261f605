package dev.portproof.journeys;

import dev.portproof.core.AtomicFiles;
import dev.portproof.core.Problem;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** The pictures of one walk, in the run's folder. */
record Album(Path out) {
    private static final String FOLDER = "evidence";

    /** An album without the pictures of an earlier run. */
    static Album cleared(Path out) {
        Path folder = out.resolve(FOLDER);
        try (DirectoryStream<Path> pictures =
                Files.newDirectoryStream(Files.createDirectories(folder), "{visit,image,journey}-*.{png,jpg,zip}")) {
            for (Path picture : pictures) {
                Files.delete(picture);
            }
        } catch (IOException e) {
            throw new Problem.BadInput(
                    "Cannot write to " + folder + ": " + e, "Choose a folder that you may write to with --out.", e);
        }
        return new Album(out);
    }

    String screen(int visit, byte[] png) {
        String file = "%s/visit-%03d.png".formatted(FOLDER, visit);
        AtomicFiles.write(out.resolve(file), png);
        return file;
    }

    /** The name of a file that belongs to a journey. */
    String ofJourney(int journey, String name) {
        return "%s/journey-%02d-%s".formatted(FOLDER, journey, name.replaceAll("[^\\p{L}\\p{N}._-]+", "-"));
    }

    String keep(String file, byte[] bytes) {
        AtomicFiles.write(out.resolve(file), bytes);
        return file;
    }

    /** What an image holds, under a name that only the same picture gets. */
    String content(byte[] png) {
        String file = "%s/image-%s.png".formatted(FOLDER, UUID.nameUUIDFromBytes(png));
        if (!Files.exists(out.resolve(file))) {
            AtomicFiles.write(out.resolve(file), png);
        }
        return file;
    }
}

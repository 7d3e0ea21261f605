package dev.portproof.review.repair;

import dev.portproof.core.Finding;
import dev.portproof.core.Problem;
import dev.portproof.core.Settings;
import dev.portproof.core.SettingsFile;
import dev.portproof.core.Severity;
import dev.portproof.facts.lock.Locking;
import dev.portproof.facts.project.Project;
import dev.portproof.journeys.capture.Provenance;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files that a port is judged against, as they stood at one time.
 *
 * @param hashes each file's hash, by its path from the project folder
 */
record Seal(Map<String, String> hashes) {
    /** Starts the key of an entry that is a count from the {@link Census}, and no file. */
    private static final String COUNT = "count: ";

    /** What tools write beside a project's own files. */
    private static final Pattern LITTER =
            Pattern.compile("\\.git|\\.portproof|\\.build|\\.DS_Store|node_modules|xcuserdata|DerivedData");

    private static final Pattern OF_IOS = Pattern.compile(
            ".*(\\.(swift|mm?|h|storyboard|xib|strings|stringsdict|xcstrings|plist|pbxproj|xcconfig)|\\.xcassets/.*)");

    /** Covers the usual places and {@code more}, such as included flows and bundled data. */
    static Seal of(Settings settings, Collection<Path> more, Path out) {
        Map<String, String> hashes = new TreeMap<>();
        Path project = settings.project();
        // An iOS folder that is the whole repository holds the port too.
        boolean mixed = project.startsWith(settings.ios())
                || (settings.web() instanceof Settings.Port.Folder web
                        && web.path().startsWith(settings.ios()));
        add(
                settings.ios(),
                file -> !file.startsWith(out)
                        && (!mixed || OF_IOS.matcher(file.toString()).matches()),
                project,
                hashes);
        addUsual(settings, more, hashes);
        return new Seal(hashes);
    }

    /** For mending the iOS app: its source may change, but not what is asked of it. */
    static Seal ofApp(Settings settings, Collection<Path> more) {
        Map<String, String> hashes = new TreeMap<>();
        List<Path> code = Provenance.code(Project.rootOf(settings.ios()));
        Stream.concat(
                        more.stream(),
                        code.stream().filter(file -> file.toString().matches(".*\\.(xcscheme|xctestplan)")))
                .forEach(file -> add(file, any -> true, settings.project(), hashes));
        addUsual(settings, List.of(), hashes);
        Census.of(code).forEach((what, count) -> hashes.put(COUNT + what, count.toString()));
        return new Seal(hashes);
    }

    private static void addUsual(Settings settings, Collection<Path> more, Map<String, String> hashes) {
        Path project = settings.project();
        Stream.of(
                        Stream.concat(Stream.of(SettingsFile.NAME), Locking.FILES.stream())
                                .map(project::resolve),
                        Stream.of(settings.baselines(), settings.journeys()),
                        Stream.ofNullable(settings.backend()).map(Settings.Backend::fixtures),
                        more.stream())
                .flatMap(Function.identity())
                .forEach(place -> add(place, file -> true, project, hashes));
    }

    private static void add(Path place, Predicate<Path> counts, Path project, Map<String, String> hashes) {
        try {
            Files.walkFileTree(
                    place, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                            return !folder.equals(place) && isLitter(folder)
                                    ? FileVisitResult.SKIP_SUBTREE
                                    : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (attributes.isRegularFile() && !isLitter(file) && counts.test(file)) {
                                hashes.put(project.relativize(file).toString(), hash(file));
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        /** What is absent has no entry, so it is noticed when it comes or goes. */
                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException e) {
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            throw new Problem.BadInput("Cannot read " + place + ": " + e, "Make it readable.", e);
        }
    }

    private static boolean isLitter(Path path) {
        return LITTER.matcher(String.valueOf(path.getFileName())).matches();
    }

    private static String hash(Path file) {
        try (DigestInputStream in =
                new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        } catch (IOException | NoSuchAlgorithmException e) {
            return "unreadable";
        }
    }

    /** One error for each file that is not as it was, and for each count that has fallen. */
    List<Finding> brokenBy(Seal later) {
        Stream<Finding> fewer = hashes.entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(COUNT)
                        && Integer.parseInt(later.hashes.getOrDefault(entry.getKey(), "0"))
                                < Integer.parseInt(entry.getValue()))
                .map(entry -> new Finding(
                        "tampering",
                        Severity.ERROR,
                        null,
                        "A round of repair weakened the tests: "
                                + entry.getKey().substring(COUNT.length()) + ".",
                        "Every test and assertion kept, and none excused",
                        null,
                        null,
                        "Restore it. If the change is right, make it yourself and start a new repair."));
        return Stream.concat(fewer, changedIn(later).stream()).toList();
    }

    private List<Finding> changedIn(Seal later) {
        return Stream.concat(hashes.keySet().stream(), later.hashes.keySet().stream())
                .filter(key -> !key.startsWith(COUNT))
                .distinct()
                .sorted()
                .filter(file -> !Objects.equals(hashes.get(file), later.hashes.get(file)))
                .map(file -> new Finding(
                        "tampering",
                        Severity.ERROR,
                        null,
                        file + " was "
                                + (!hashes.containsKey(file)
                                        ? "added"
                                        : later.hashes.containsKey(file) ? "changed" : "removed")
                                + " during a round of repair. The port is judged against it.",
                        "Changes to the port alone",
                        file,
                        null,
                        "Restore it. If the change is right, make it yourself and start a new repair."))
                .toList();
    }
}

package dev.portproof.context;

import dev.portproof.core.AtomicFiles;
import dev.portproof.core.Json;
import dev.portproof.core.Problem;
import dev.portproof.facts.Facts;
import dev.portproof.facts.Screen;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes what somebody needs to port an app: a brief per screen, an index, the map, design tokens and assets. */
public final class Briefs {
    private Briefs() {}

    /** Writes into {@code out}, and removes the briefs that an earlier run wrote there for screens that are gone. */
    public static void write(Facts facts, Path iosFolder, Path out) {
        ScreenTree tree = new ScreenTree(facts);
        Questions questions = new Questions(facts);
        WebAssets assets = WebAssets.copy(facts.assets(), iosFolder, out);
        FileNames names = new FileNames("index");
        Map<String, Brief> briefs = new LinkedHashMap<>();
        for (Screen screen : facts.screens()) {
            String name = names.claim(screen.id());
            briefs.put(screen.id(), Brief.of(screen, name + ".md", facts, questions.about(screen), assets, iosFolder));
        }
        // First, since a disk that ignores case takes a renamed screen's new brief for its old one.
        removeOthers(out, briefs.values().stream().map(Brief::page).collect(Collectors.toSet()));
        for (Brief brief : briefs.values()) {
            AtomicFiles.write(out.resolve(brief.page().replaceFirst("md$", "json")), Json.text(brief));
            AtomicFiles.write(out.resolve(brief.page()), BriefPage.text(brief));
        }
        AtomicFiles.write(out.resolve("map.svg"), NavigationMap.svg(facts.app().name(), tree, briefs));
        AtomicFiles.write(out.resolve("tokens.css"), Tokens.css(facts.assets()));
        Map<String, String> data = DataFiles.copy(facts.data(), iosFolder, out);
        AtomicFiles.write(
                out.resolve("index.md"), IndexPage.text(facts, tree, briefs, assets, data, questions.aboutNoScreen()));
    }

    /** One screen's brief as Markdown. Nothing is written. */
    public static String page(Facts facts, Screen screen, Path iosFolder) {
        WebAssets assets = WebAssets.of(facts.assets(), iosFolder);
        return BriefPage.alone(
                Brief.of(screen, screen.id() + ".md", facts, new Questions(facts).about(screen), assets, iosFolder));
    }

    private static void removeOthers(Path out, Set<String> pages) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(out, "*.json")) {
            for (Path json : files) {
                String page = String.valueOf(json.getFileName()).replaceFirst("json$", "md");
                if (!pages.contains(page) && isBrief(json, page)) {
                    Files.deleteIfExists(out.resolve(page));
                    Files.delete(json);
                }
            }
        } catch (IOException e) {
            throw new Problem.BadInput("Cannot remove old briefs from " + out + ": " + e, "Choose another folder.", e);
        }
    }

    /** A brief names its own page, so a copy that a user keeps under another name is not taken for one. */
    private static boolean isBrief(Path json, String page) {
        try {
            var document = Json.MAPPER.readTree(json.toFile());
            return document.path("page").asText().equals(page)
                    && document.path("check").asText().startsWith(Brief.VERIFY);
        } catch (IOException notABrief) {
            return false;
        }
    }
}

package dev.portproof.verify.identity;

import dev.portproof.core.Settings;
import dev.portproof.core.SettingsFile;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a run found its inputs, so that later commands need no flags. A path inside the project folder is relative to it. */
public record Places(
        String ios,
        String web,
        String baselines,
        @Nullable String target,
        @Nullable String locale) {

    public static Places of(Settings settings) {
        Settings.Port port = Objects.requireNonNull(settings.web());
        return new Places(
                name(settings, settings.ios()),
                port instanceof Settings.Port.Folder folder
                        ? name(settings, folder.path())
                        : (port instanceof Settings.Port.Running running
                                        ? running.url()
                                        : ((Settings.Port.Started) port).url())
                                .toString(),
                name(settings, settings.baselines()),
                settings.target(),
                settings.locale());
    }

    private static String name(Settings settings, Path place) {
        return place.startsWith(settings.project()) ? "./" + settings.project().relativize(place) : place.toString();
    }

    /** The flags that were given, and these in the place of the others. */
    public SettingsFile.Flags under(SettingsFile.Flags given, Path project) {
        return new SettingsFile.Flags(
                given.web() == null ? project : given.folder(),
                Objects.requireNonNullElse(given.ios(), project.resolve(ios).normalize()),
                Objects.requireNonNullElse(given.web(), web),
                Objects.requireNonNullElse(
                        given.baselines(), project.resolve(baselines).normalize()),
                null,
                given.target() == null ? target : given.target(),
                given.locale() == null ? locale : given.locale(),
                given.browserEndpoint());
    }
}

package dev.portproof.facts.eval;

import dev.portproof.core.Source;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Knows which variables keep their starting value until the user changes it. */
public final class Variables {
    private final Map<String, Set<Source>> possibleWrites = new HashMap<>();
    private final Set<Source> usersWrites = new HashSet<>();
    private final Set<String> changedByApp = new HashSet<>();

    void declare(String variable, Supplier<Set<Source>> writes) {
        possibleWrites.computeIfAbsent(Paths.plain(variable), unused -> writes.get());
    }

    void written(String variable, Source source, boolean byUser) {
        if (byUser) {
            usersWrites.add(source);
        } else {
            changedByApp.add(Paths.plain(variable));
        }
    }

    /**
     * True if the app was never seen to write to it by itself, and each of its type's own writes was seen in a user's
     * action. A write that was not seen may sit in a callback that runs at any time.
     */
    public boolean waitsForUser(String variable) {
        String name = Paths.plain(variable);
        return changedByApp.stream().noneMatch(changed -> Paths.overlap(changed, name))
                && possibleWrites.entrySet().stream()
                        .filter(entry -> Paths.overlap(entry.getKey(), name))
                        .allMatch(entry -> usersWrites.containsAll(entry.getValue()));
    }
}

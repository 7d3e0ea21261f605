package dev.portproof.verify;

import dev.portproof.core.FileHashes;
import dev.portproof.core.Verdict;
import dev.portproof.verify.identity.Fingerprints;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The web baselines that belong to decisions. Changes are staged, so that their decision can be written before them. */
public final class DecidedBaselines {
    private final Baselines store;
    private final List<Baselines.Draft> staged = new ArrayList<>();
    private final List<Baseline> dropped = new ArrayList<>();

    private DecidedBaselines(Path folder) {
        store = new Baselines(folder);
    }

    public static DecidedBaselines in(Path folder) {
        return new DecidedBaselines(folder);
    }

    private Stream<Baseline> decided() {
        return store.listed()
                .filter(baseline -> baseline.origin() == Baseline.Origin.DECISION && !dropped.contains(baseline));
    }

    /** Each as its path in the folder. */
    public List<String> files() {
        return decided().map(Baseline::file).toList();
    }

    /** The hash of each of a state's pictures by its file, as they are once the staged changes are made. */
    public Map<String, String> of(String state) {
        Map<String, String> hashes = new TreeMap<>();
        decided()
                .filter(baseline -> baseline.state().equals(state))
                .forEach(baseline -> hashes.put(baseline.file(), Fingerprints.of(store.path(baseline))));
        staged.stream()
                .filter(draft -> draft.baseline.state().equals(state))
                .forEach(draft -> hashes.put(draft.baseline.file(), FileHashes.of(draft.picture)));
        return hashes;
    }

    /** Stages a run's pictures of these states. A baseline that was approved in another way stays while it matches. */
    public void adopt(Path run, List<Coverage> states) {
        List<String> decided = files();
        Set<String> kept = states.stream()
                .flatMap(state -> Stream.ofNullable(state.comparison()))
                .flatMap(first -> first.all().stream())
                .filter(comparison -> comparison.verdict() == Verdict.PASS)
                .map(Coverage.Comparison::file)
                .filter(file -> !decided.contains(file))
                .collect(Collectors.toSet());
        Baselines.drafts(run, states, Baseline.Origin.DECISION).stream()
                .filter(draft -> !kept.contains(draft.baseline.file()))
                .forEach(staged::add);
    }

    /** Stages the removal of a state's pictures. */
    public void drop(String state) {
        dropped.addAll(
                decided().filter(baseline -> baseline.state().equals(state)).toList());
    }

    /** Makes the staged changes, and gives the states that got a picture. */
    public List<String> save() {
        if (!staged.isEmpty() || !dropped.isEmpty()) {
            dropped.forEach(store::remove);
            store.write(staged);
        }
        return staged.stream().map(draft -> draft.baseline.state()).distinct().toList();
    }
}

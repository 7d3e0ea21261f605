package dev.portproof.verify;

import dev.portproof.core.Finding;
import dev.portproof.core.Severity;
import dev.portproof.core.YamlValue;
import dev.portproof.facts.Facts;
import dev.portproof.facts.Screen;
import dev.portproof.facts.State;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the user has chosen not to hold the port to, each with a reason. */
public final class Waivers {
    private static final String MARK = " Waived: ";

    /** The checks that a waiver may name. A stale lock or a failed build leaves nothing to judge by. */
    private static final List<String> CHECKS = List.of(
            "missing-screen",
            "missing-state",
            "missing-text",
            "missing-action",
            "blank-screen",
            "broken-image",
            "foreign-asset",
            "fabricated-data",
            "inconsistent-data",
            "screenshot-cheat",
            "shell-escape",
            "dead-link",
            "wrong-navigation",
            "invented-navigation",
            "unchecked-link",
            "page-error",
            "visual-difference");

    private final List<Waiver> waivers;

    /**
     * One entry of the settings.
     *
     * @param screen where a whole screen is waived, its id
     * @param states empty for all
     * @param check null for all
     */
    private record Waiver(
            @Nullable String screen,
            List<String> states,
            @Nullable String check,
            String reason) {
        boolean covers(@Nullable String state, @Nullable String name) {
            return (states.isEmpty() || (state != null && states.contains(state)))
                    && (check == null || check.equals(name));
        }
    }

    Waivers(List<YamlValue> entries, Facts facts) {
        waivers = entries.stream()
                .map(entry -> read(entry.withKeys("screen", "state", "check", "reason"), facts))
                .toList();
    }

    private static Waiver read(YamlValue entry, Facts facts) {
        List<String> all = facts.screens().stream()
                .flatMap(screen -> screen.states().stream())
                .map(State::id)
                .toList();
        Optional<String> screen = entry.get("screen")
                .map(id -> id.among(
                        id.text(),
                        "a screen of the app",
                        facts.screens().stream().map(Screen::id).toList()));
        Optional<String> state = entry.get("state").map(id -> id.among(id.text(), "a state of the app", all));
        Optional<String> check =
                entry.get("check").map(name -> name.among(name.text(), "a check that can be waived", CHECKS));
        if (screen.isPresent() ? state.isPresent() : state.isEmpty() && check.isEmpty()) {
            throw entry.problem(
                    "a waiver names a screen or a state, a check, or one of each.",
                    "Write a line such as `state: " + all.stream().findFirst().orElse("Home/default") + "`.");
        }
        List<String> states = screen.flatMap(facts::screen)
                .map(whole -> whole.states().stream().map(State::id).toList())
                .orElse(state.stream().toList());
        return new Waiver(
                screen.orElse(null), states, check.orElse(null), reason(entry.require("reason", "Needs a camera")));
    }

    private static String reason(YamlValue reason) {
        if (reason.text().isBlank()) {
            throw reason.problem("a waiver's reason is empty.", "Say why the port is not held to this.");
        }
        return reason.text().strip();
    }

    public static boolean isWaived(Finding finding) {
        return finding.severity() == Severity.NOTE && finding.message().contains(MARK);
    }

    Judgement apply(Judgement judgement) {
        return new Judgement(
                judgement.coverage().stream()
                        .map(state -> waive(state, judgement.findings()))
                        .toList(),
                judgement.findings().stream().map(this::waive).toList());
    }

    /** A missing state fails the run by itself, so it is waived along with the finding that says why it is missing. */
    private Coverage waive(Coverage state, List<Finding> findings) {
        List<Finding> causes = findings.stream()
                .filter(finding -> state.status() == Coverage.Status.MISSING && finding.severity() == Severity.ERROR)
                .filter(finding -> state.state().equals(finding.state()) || Judgement.isLinkTo(state.screen(), finding))
                .toList();
        return waivers.stream()
                .filter(waiver -> waiver.covers(state.state(), null)
                        || (!causes.isEmpty()
                                && causes.stream().allMatch(cause -> waiver.covers(cause.state(), cause.check()))))
                .findFirst()
                .map(waiver -> new Coverage(
                        state.state(),
                        state.screen(),
                        state.kind(),
                        Coverage.Status.WAIVED,
                        waiver.reason(),
                        null,
                        state.steps(),
                        state.picture(),
                        state.comparison(),
                        state.source()))
                .orElse(state);
    }

    /** A waived finding stays in the result as a note. So does a link into a waived screen. */
    private Finding waive(Finding finding) {
        return waivers.stream()
                .filter(waiver -> finding.severity() != Severity.NOTE && CHECKS.contains(finding.check()))
                .filter(waiver -> waiver.covers(finding.state(), finding.check())
                        || (waiver.check() == null
                                && waiver.screen() != null
                                && Judgement.isLinkTo(waiver.screen(), finding)))
                .findFirst()
                .map(waiver -> new Finding(
                        finding.check(),
                        Severity.NOTE,
                        finding.state(),
                        finding.message() + MARK + waiver.reason(),
                        finding.expected(),
                        finding.actual(),
                        finding.source(),
                        finding.remedy()))
                .orElse(finding);
    }
}

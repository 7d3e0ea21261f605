package dev.portproof.verify;

import dev.portproof.facts.Effect;
import dev.portproof.facts.Screen;
import dev.portproof.facts.State;
import dev.portproof.journeys.Step;
import dev.portproof.journeys.Taken;
import dev.portproof.journeys.Visit;
import dev.portproof.journeys.Wording;
import dev.portproof.journeys.sight.Sighting;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out what came of the steps that go to a known screen by no edge: back, out of a sheet, and over to a tab. */
record Returns(Observed observed) {
    private static final Pattern GOES_ON = Pattern.compile("onDismiss\\w*|completion|delegate|onComplete|onFinish");
    private static final Pattern HIDES_BACK = Pattern.compile(
            "navigationBarBackButtonHidden|(setH|h)idesBackButton|(setN|n|isN)avigationBarHidden|leftBarButtonItems?");

    /**
     * One that did not get there.
     *
     * @param way what was done, as in "going back from Cart"
     * @param stayed whether nothing happened
     */
    record Miss(Visit visit, State start, String way, String to, boolean stayed) {}

    /** One for each screen and way out of it. */
    Stream<Miss> misses() {
        Set<String> reported = new HashSet<>();
        return observed.moments().stream()
                .filter(visit -> visit.last().outcome() == Taken.Outcome.DONE
                        && !visit.last().guessed()
                        && visit.last().errors().isEmpty())
                .filter(visit ->
                        visit.disturbance().isEmpty() && Doubt.about(visit).isEmpty())
                .flatMap(visit ->
                        (visit.last().step() instanceof Step.Back back ? back(visit, back) : toTab(visit)).stream())
                .filter(miss -> reported.add(miss.way()));
    }

    private Optional<Miss> back(Visit visit, Step.Back back) {
        Screen screen = observed.screen(back.screen());
        // A way in that also closes its own screen leaves nothing to come back to.
        boolean stacked = observed.into(screen.id())
                .filter(crossing -> back.to().equals(crossing.edge().from()))
                .allMatch(crossing -> crossing.edge().confidence().sure()
                        && observed.action(crossing.edge()).stream()
                                .flatMap(action -> action.effects().stream())
                                .noneMatch(effect -> effect.kind() == Effect.Kind.DISMISS
                                        || effect.kind() == Effect.Kind.SELECT_TAB));
        boolean offered = back.action() != null
                || !observed.app().uses(HIDES_BACK, screen.source().file());
        // Closing a sheet may set off more, as when it ends a checkout.
        boolean mayGoOn = back.action() != null
                && !screen.id().equals(visit.last().sighting().screen())
                && observed.app()
                        .uses(GOES_ON, observed.screen(back.to()).source().file());
        if (visit.last().succeeded()
                || mayGoOn
                || !stacked
                || !offered
                || !visit.start().arrived()) {
            return Optional.empty();
        }
        String way = Optional.ofNullable(back.action())
                .flatMap(screen::action)
                .map(action -> "tapping " + Wording.of(action) + " on ")
                .orElse(
                        visit.last().touched() == null
                                ? "the browser's Back, for want of a back button, on "
                                : "going back from ");
        return miss(visit, way + screen.id(), back.to());
    }

    /** A tab keeps the screens that were pushed on it, so one that the visit has been on counts. */
    private Optional<Miss> toTab(Visit visit) {
        Premises premises = new Premises(observed.facts(), visit);
        String end = visit.last().sighting().screen();
        return premises.action(visit.last().step())
                .filter(action -> visit.last().step().to() == null
                        && premises.aboutAction(action, List.of()).isEmpty())
                .filter(action -> action.effects().stream().noneMatch(effect -> effect.kind() == Effect.Kind.REQUEST))
                .flatMap(action -> action.effects().stream()
                        .filter(effect -> effect.kind() == Effect.Kind.SELECT_TAB)
                        .map(effect -> String.valueOf(effect.target()))
                        .filter(tab -> observed.facts().screen(tab).isPresent()
                                && observed.isThere(tab)
                                && end != null
                                && !tab.equals(end))
                        .filter(tab -> !isPushedOn(tab, visit))
                        .findFirst()
                        .flatMap(tab -> miss(
                                visit,
                                "tapping " + Wording.of(action) + " on "
                                        + visit.start().screen(),
                                tab)));
    }

    private boolean isPushedOn(String tab, Visit visit) {
        return visit.last().sighting().kind() == Sighting.Kind.ELSEWHERE
                && observed.facts()
                        .flow(String.valueOf(visit.last().sighting().screen()))
                        .filter(flow -> flow.start().equals(tab))
                        .isPresent();
    }

    private Optional<Miss> miss(Visit visit, String way, String to) {
        boolean stayed =
                Objects.equals(visit.last().sighting().screen(), visit.start().screen());
        return observed.stateBefore(visit).map(start -> new Miss(visit, start, way, to, stayed));
    }
}

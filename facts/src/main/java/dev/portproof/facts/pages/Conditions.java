package dev.portproof.facts.pages;

import dev.portproof.facts.Condition;
import dev.portproof.facts.eval.Paths;
import dev.portproof.facts.eval.Premise;
import dev.portproof.facts.eval.Value;
import dev.portproof.facts.eval.Variables;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes premises as the conditions that facts hold. */
record Conditions(Variables variables) {

    Condition of(Premise premise) {
        Premise launch = premise.settle(
                claim -> claim.reads().stream().allMatch(variables::waitsForUser) ? claim.atLaunch() : null);
        List<String> reads = Paths.reads(new Value.Bool(premise)).stream()
                .map(Paths::plain)
                .distinct()
                .toList();
        return new Condition(premise.words(), reads, launch.truth());
    }

    @Nullable
    Condition unlessTrue(Premise premise) {
        return premise.isTrue() ? null : of(premise);
    }

    List<Condition> each(Premise premise) {
        return premise.conjuncts().stream().map(this::of).distinct().toList();
    }
}

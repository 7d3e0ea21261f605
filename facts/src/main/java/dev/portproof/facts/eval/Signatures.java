package dev.portproof.facts.eval;

import dev.portproof.facts.code.Index;
import dev.portproof.facts.code.Routine;
import dev.portproof.facts.code.TypeName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pairs a call's arguments with a function's parameters, by Swift's rules for labels and trailing closures. */
final class Signatures {
    private Signatures() {}

    /** The overloads that fit, with those first whose types suit the arguments best. */
    static List<Index.Found<Routine>> ranked(List<Index.Found<Routine>> overloads, Arguments arguments) {
        return overloads.stream()
                .filter(each -> assign(each.member().parameters(), arguments) != null)
                .sorted(Comparator.comparingLong(each -> misfits(each.member().parameters(), arguments)))
                .toList();
    }

    private static long misfits(List<Routine.Parameter> parameters, Arguments arguments) {
        List<@Nullable Value> given = Objects.requireNonNull(assign(parameters, arguments));
        return IntStream.range(0, parameters.size())
                .filter(i -> {
                    String type = Optional.ofNullable(parameters.get(i).type())
                            .map(TypeName::lastName)
                            .orElse("");
                    Value value = given.get(i);
                    return value instanceof Str
                            ? !type.contains("String")
                            : value instanceof Instance instance
                                    ? !type.equals(instance.type.name)
                                    : value instanceof Value.Unknown unknown
                                            && unknown.type() != null
                                            && !type.equals(unknown.type().lastName());
                })
                .count();
    }

    /** Each parameter's argument, null where it is left out; or null where the call does not fit. */
    static @Nullable List<@Nullable Value> assign(List<Routine.Parameter> parameters, Arguments arguments) {
        List<@Nullable Value> given = new ArrayList<>();
        List<Arguments.Argument> all = arguments.all();
        int next = 0;
        for (Routine.Parameter parameter : parameters) {
            boolean fits = next < all.size() && fits(parameter, all.get(next), all.subList(next + 1, all.size()));
            if (parameter.variadic()) {
                int from = next;
                while (fits
                        && next < all.size()
                        && (next == from
                                || (all.get(next).label() == null
                                        && !all.get(next).trailing()))) {
                    next++;
                }
                given.add(new Value.Items(arguments.values().subList(from, next)));
            } else if (fits) {
                given.add(all.get(next++).value());
            } else if (parameter.fallback() != null) {
                given.add(null);
            } else {
                return null;
            }
        }
        return next == all.size() ? given : null;
    }

    private static boolean fits(
            Routine.Parameter parameter, Arguments.Argument argument, List<Arguments.Argument> rest) {
        if (!argument.trailing() || argument.label() != null) {
            return Objects.equals(parameter.label(), argument.label());
        }
        boolean function = parameter.type() != null && parameter.type().name().equals(TypeName.FUNCTION);
        return (function || parameter.fallback() == null)
                && rest.stream().noneMatch(later -> Objects.equals(later.label(), parameter.label()));
    }
}

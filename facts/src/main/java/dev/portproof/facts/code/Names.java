package dev.portproof.facts.code;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Tests names against patterns that are written where they are used, without compiling one twice. */
public final class Names {
    private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

    private Names() {}

    public static boolean match(String name, String regex) {
        return COMPILED.computeIfAbsent(regex, Pattern::compile).matcher(name).matches();
    }
}

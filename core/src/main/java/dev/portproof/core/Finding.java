package dev.portproof.core;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * One observed difference between the iOS app and its port.
 *
 * @param check the name of the check, such as {@code missing-text}
 * @param state the state's id, or null when the finding is about the whole run
 * @param source the line of the iOS project that the expectation comes from
 */
public record Finding(
        String check,
        Severity severity,
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable String state,
        String message,
        @Nullable String expected,
        @Nullable String actual,
        @Nullable Source source,
        String remedy) {}

package dev.portproof.core;

import org.jspecify.annotations.Nullable;

/** A reason to stop that the user can mend. It is shown as its message and remedy, never as a stack trace. */
public abstract sealed class Problem extends RuntimeException {
    private final String remedy;

    private Problem(String message, String remedy, @Nullable Throwable cause) {
        super(message, cause);
        this.remedy = remedy;
    }

    public String remedy() {
        return remedy;
    }

    /** Bad usage or a bad file. The message names the file and line where there is one. */
    public static final class BadInput extends Problem {
        public BadInput(String message, String remedy) {
            this(message, remedy, null);
        }

        public BadInput(String message, String remedy, @Nullable Throwable cause) {
            super(message, remedy, cause);
        }
    }

    /** The evidence could not be obtained: no browser, say, or a server that never came up. */
    public static final class Blocked extends Problem {
        public Blocked(String message, String remedy) {
            this(message, remedy, null);
        }

        public Blocked(String message, String remedy, @Nullable Throwable cause) {
            super(message, remedy, cause);
        }
    }
}

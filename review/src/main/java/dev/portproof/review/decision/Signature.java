package dev.portproof.review.decision;

import dev.portproof.core.Problem;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Who decides what, why, and until when. It refuses what a reader of the file could not use. */
public record Signature(
        Choice choice, String by, String reason, @Nullable LocalDate expires) {
    private static final Pattern SPAN = Pattern.compile("([1-9]\\d{0,3})([dw])");

    public Signature {
        by = by.strip();
        reason = reason.strip();
        if (by.isEmpty() || reason.isEmpty()) {
            throw new Problem.BadInput(
                    "A decision needs " + (by.isEmpty() ? "a name." : "a reason."), "Say who decides, and why.");
        }
    }

    /** The expiry is a date, days or weeks from today as in {@code 30d} and {@code 6w}, or blank for none. */
    public static Signature of(Choice choice, String by, String reason, @Nullable String expiry) {
        return new Signature(choice, by, reason, expiry == null || expiry.isBlank() ? null : day(expiry.strip()));
    }

    private static LocalDate day(String typed) {
        String remedy = "Give a date such as " + today().plusDays(30) + ", or a span such as 30d or 6w.";
        Matcher span = SPAN.matcher(typed);
        try {
            LocalDate day = span.matches()
                    ? today().plusDays(Long.parseLong(span.group(1))
                            * (span.group(2).equals("w") ? 7 : 1))
                    : LocalDate.parse(typed);
            if (day.isBefore(today())) {
                throw new Problem.BadInput("The expiry " + typed + " has passed already.", remedy);
            }
            return day;
        } catch (DateTimeException e) {
            throw new Problem.BadInput("`" + typed + "` is not an expiry.", remedy, e);
        }
    }

    static LocalDate today() {
        return LocalDate.now(ZoneOffset.UTC);
    }
}

package dev.portproof.review.report;

import dev.portproof.core.Finding;
import dev.portproof.core.Severity;
import dev.portproof.core.Source;
import dev.portproof.core.Verdict;
import dev.portproof.facts.State;
import dev.portproof.verify.Coverage;
import dev.portproof.verify.Coverage.Comparison;
import dev.portproof.verify.Coverage.Status;
import dev.portproof.verify.Result;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** Results to show. */
final class Results {
    static final String PICTURE = "pictures/Cart #1 100% é?.png";
    static final Source LINE = new Source("Shop/CartView.swift", 31);
    private static final Result.Run RUN = new Result.Run(
            "Shop", "ios", "Shop", "en", null, "web/dist", "Chromium 156", "393×852 at 3×", 2, true, null);

    private Results() {}

    static void drawPicture(Path out) throws IOException {
        Files.createDirectories(out.resolve(PICTURE).getParent());
        ImageIO.write(
                new BufferedImage(393, 852, BufferedImage.TYPE_INT_RGB),
                "png",
                out.resolve(PICTURE).toFile());
    }

    static Result result(Verdict verdict, List<Coverage> coverage, List<Finding> findings) {
        return new Result(Result.FORMAT, verdict, RUN, null, coverage, List.of(), List.of(), List.of(), findings);
    }

    static Result blocked(String message, String remedy) {
        return new Result(
                Result.FORMAT,
                Verdict.BLOCKED,
                RUN,
                new Result.Obstacle(message, remedy),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
    }

    /** Every outcome once, best first. */
    static Result mixed() {
        return result(
                Verdict.FAIL,
                List.of(
                        seen("Home/default", null),
                        unseen("Help/default", Status.WAIVED, "Not in the first release."),
                        unseen("Orders/empty", Status.UNREACHED, "No way there is known."),
                        seen(
                                "Search/default",
                                new Comparison(Verdict.REVIEW, PICTURE, "iOS capture", null, null, null)),
                        unseen("Cart/empty", Status.MISSING, "It did not appear."),
                        seen(
                                "Cart/default",
                                new Comparison(
                                        Verdict.FAIL, PICTURE, "Approved web picture", 0.00002, 0.99999, PICTURE))),
                List.of(
                        finding(Severity.NOTE, "Home/default", "The page is a pixel short."),
                        finding(Severity.WARNING, "Search/default", "The title may be absent."),
                        finding(Severity.ERROR, "Cart/default", "A text is absent."),
                        finding(Severity.ERROR, "Cart/empty", "A text is absent.")));
    }

    static Coverage seen(String state, Comparison comparison) {
        return coverage(state, Status.COVERED, null, null, PICTURE, comparison);
    }

    static Coverage unseen(String state, Status status, String reason) {
        return coverage(state, status, reason, "Add a `scenario` for it.", null, null);
    }

    static Finding finding(Severity severity, String state, String message) {
        return new Finding(
                "missing-text", severity, state, message, "Your cart", "Your basket", LINE, "Use the wording.");
    }

    private static Coverage coverage(
            String state, Status status, String reason, String remedy, String picture, Comparison comparison) {
        return new Coverage(
                state,
                state.substring(0, state.lastIndexOf('/')),
                State.Kind.DEFAULT,
                status,
                reason,
                remedy,
                List.of("Open the app", "Tap " + state),
                picture,
                comparison,
                LINE);
    }

    /** Writes the report of a result into the project's folder {@code out}. */
    static Path report(Result result, Path project) throws IOException {
        drawPicture(project.resolve("out"));
        return Report.write(result, project.resolve("out"), project);
    }
}

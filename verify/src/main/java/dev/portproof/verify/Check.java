package dev.portproof.verify;

import dev.portproof.core.Finding;
import java.util.List;
import java.util.stream.Stream;

/** One kind of difference between the app and its port. A check is a pure function of facts and evidence. */
interface Check {
    /** Every check, in the order in which findings are listed. Each has an entry in {@code docs/checks.md}. */
    List<Check> ALL = List.of(
            new FailedSetup(),
            new PageError(),
            new ScreenshotCheat(),
            new BlankScreen(),
            new MissingScreen(),
            new DeadLink(),
            new WrongNavigation(),
            new MissingState(),
            new MissingAction(),
            new MissingText(),
            new InconsistentData(),
            new FabricatedData(),
            new BrokenImage(),
            new ForeignAsset(),
            new ShellEscape(),
            new InventedNavigation(),
            new VisualDifference(),
            new UncheckedLink(),
            new BlockedRequest(),
            new MissingFont());

    Stream<Finding> findings(Observed observed);
}

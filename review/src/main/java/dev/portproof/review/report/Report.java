package dev.portproof.review.report;

import dev.portproof.core.AtomicFiles;
import dev.portproof.verify.Result;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.nio.file.Path;

/** Writes a result as a page that needs no network, only the pictures beside it. */
public final class Report {
    public static final String FILE = "report.html";

    public static final String JUNIT = "junit.xml";

    private Report() {}

    /** Writes the page into {@code out}, the folder at which the result's paths start, and returns its path. */
    public static Path write(Result result, Path out) {
        StringOutput html = new StringOutput();
        TemplateEngine.createPrecompiled(
                        null, ContentType.Html, Report.class.getClassLoader(), Report.class.getPackageName())
                .render("report.jte", new Page(result), html);
        Path file = out.resolve(FILE);
        AtomicFiles.write(file, html.toString());
        AtomicFiles.write(out.resolve(JUNIT), JunitFile.of(result));
        return file;
    }
}

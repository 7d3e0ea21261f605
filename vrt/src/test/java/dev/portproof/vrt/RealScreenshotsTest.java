package dev.portproof.vrt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.portproof.vrt.PictureComparison.Compared;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pairs of real iOS screenshots. The SSIM figures are scikit-image's, from the README beside them. */
class RealScreenshotsTest {
    private static final Path SCREENSHOTS = Path.of(System.getProperty("portproof.shared"), "screenshots");

    @TempDir
    Path folder;

    @BeforeAll
    static void needsTheScreenshots() {
        assumeTrue(Files.isDirectory(SCREENSHOTS) || "true".equals(System.getenv("CI")), SCREENSHOTS + " is absent");
    }

    @ParameterizedTest
    @CsvSource({
        "privacy-a,privacy-b-shifted,0.9157",
        "privacy-a,privacy-c-knobs,0.9390",
        "saved-b-clock-955,saved-c-old-design,0.8787",
        "radio-a-empty-dark,radio-b-selected-dark,0.9352",
        "owl-b-393pt,owl-c-393pt-typed,0.9966",
        "qr-a-label-missing-alpha,qr-b-label-present-alpha,0.9890"
    })
    void changedScreensDifferAndScoreAsPublished(String expected, String actual, double ssim) {
        Compared result = (Compared) compare(expected, actual);
        assertThat(result.differs()).isTrue();
        assertThat(result.ssim()).isCloseTo(ssim, within(0.001));
    }

    @Test
    void noiseBelowTheClockIsForgiven() {
        assertThat(((Compared) compare("saved-a-clock-209", "saved-b-clock-955")).regions())
                .singleElement()
                .satisfies(clock -> assertThat(clock.y() + clock.height()).isLessThan(162));
    }

    @Test
    void aMissingLabelIsOneRegion() {
        assertThat(((Compared) compare("qr-a-label-missing-alpha", "qr-b-label-present-alpha")).regions())
                .hasSize(1);
    }

    @Test
    void anotherPhoneIsNamed() {
        assertThat(((PictureComparison.DifferentDevices) compare("owl-a-390pt", "owl-b-393pt")).message())
                .contains("1170×2532", "1179×2556");
    }

    @Test
    void aNearlyEmptyScreenIsNotBlank() {
        assertThat(Pictures.isBlank(SCREENSHOTS.resolve("tabbar-2x.png"))).isFalse();
    }

    private PictureComparison compare(String expected, String actual) {
        return Pictures.compare(
                SCREENSHOTS.resolve(expected + ".png"),
                SCREENSHOTS.resolve(actual + ".png"),
                folder.resolve("diff.png"));
    }
}

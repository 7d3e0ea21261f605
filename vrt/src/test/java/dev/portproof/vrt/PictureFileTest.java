package dev.portproof.vrt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.portproof.core.Problem;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg"})
    void refusesACutOffFile(String format) throws IOException {
        Path whole = Page.save(new Page(3, 0xFFFFFF).text("Cart", 17, 0, 0).image, format, folder);
        assertThat(Pictures.isBlank(whole)).isFalse();
        byte[] bytes = Files.readAllBytes(whole);
        assertRefused(Arrays.copyOf(bytes, bytes.length / 2), "is cut off");
    }

    @Test
    void refusesWhatIsNoPicture() throws IOException {
        assertRefused(
                "version https://git-lfs.github.com/spec/v1\noid sha256:1\n".getBytes(StandardCharsets.UTF_8),
                "Git LFS pointer");
        assertRefused("<html>".getBytes(StandardCharsets.UTF_8), "not a PNG, JPEG or lossless WebP");
        assertRefused(new byte[0], "is empty");
    }

    @Test
    void refusesAHugePictureByItsHeader() throws IOException {
        byte[] bytes = Files.readAllBytes(new Page(1, 0).save(folder));
        ByteBuffer.wrap(bytes).putInt(16, 30_000).putInt(20, 30_000);
        assertRefused(bytes, "30000×30000 pixels, past the limit of 40 megapixels");
    }

    @Test
    void aCompactCopyHasTheSamePixelsAndTheSameGuards() throws IOException {
        Path png = new Page(3, 0xF2F2F7).text("Cart", 17, 0, 0).save(folder);
        byte[] bytes = Pictures.compact(png);
        Path webp = Files.write(folder.resolve("cart.webp"), bytes);
        assertThat(Pictures.compare(webp, png, folder.resolve("diff.png")))
                .isEqualTo(new PictureComparison.Compared(0, 1, List.of(), null, List.of()));
        assertRefused(Arrays.copyOf(bytes, bytes.length / 2), "is cut off");
        ByteBuffer.wrap(bytes).putInt(21, -1);
        assertRefused(bytes, "16384×16384 pixels");
    }

    private void assertRefused(byte[] bytes, String cause) throws IOException {
        Path file = Files.write(folder.resolve("cart.png"), bytes);
        assertThatThrownBy(() -> Pictures.isBlank(file))
                .isInstanceOf(Problem.BadInput.class)
                .hasMessageContainingAll(file.toString(), cause);
    }
}

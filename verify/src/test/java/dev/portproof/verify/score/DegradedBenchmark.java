package dev.portproof.verify.score;

import dev.portproof.core.Json;
import dev.portproof.core.Progress;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.ConvolveOp;
import java.awt.image.Kernel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Scores screenshots and spoilt copies of them, and prints how many copies score lower. */
final class DegradedBenchmark {
    private enum Harm {
        FADED,
        BLURRED,
        SHRUNK,
        PUSHED_OFF_THE_SIDE,
        OVERPRINTED,
        TILED,
        GRAINY
    }

    private DegradedBenchmark() {}

    /** Takes a scratch folder, and then the PNG files. */
    public static void main(String[] args) throws IOException {
        Path copies = Files.createDirectories(Path.of(args[0], "copies"));
        for (int i = 1; i < args.length; i++) {
            BufferedImage read = ImageIO.read(Path.of(args[i]).toFile());
            BufferedImage image = drawn(read, 0xFFFFFF, pen -> pen.drawImage(read, 0, 0, null));
            ImageIO.write(image, "png", copies.resolve(i + ".png").toFile());
            for (Harm harm : Harm.values()) {
                ImageIO.write(
                        spoilt(image, harm),
                        "png",
                        copies.resolve(i + "" + harm + ".png").toFile());
            }
        }
        Scores scores = new Scoring(Path.of(args[0], "scores"), Progress.SILENT).ofPictures(copies, null);
        Function<String, Double> score =
                name -> scores.cell(name + ".png").orElseThrow().score();
        System.out.println("| Copy | Scores lower | Median drop | Not lower |\n|---|---|---|---|");
        for (Harm harm : Harm.values()) {
            double[] drops = IntStream.range(1, args.length)
                    .mapToDouble(i -> score.apply("" + i) - score.apply(i + "" + harm))
                    .toArray();
            System.out.printf(
                    "| %s | %d of %d | %.1f | %s |%n",
                    Json.word(harm),
                    DoubleStream.of(drops).filter(drop -> drop > 0).count(),
                    drops.length,
                    DoubleStream.of(drops).sorted().toArray()[drops.length / 2],
                    IntStream.range(0, drops.length)
                            .filter(i -> drops[i] <= 0)
                            .mapToObj(i -> Path.of(args[i + 1]).getFileName())
                            .toList());
        }
    }

    private static BufferedImage spoilt(BufferedImage image, Harm harm) {
        int width = image.getWidth();
        int height = image.getHeight();
        int ground = image.getRGB(1, height / 2) & 0xFFFFFF;
        Random random = new Random(1);
        float[] box = new float[width / 100];
        Arrays.fill(box, 1f / box.length);
        return switch (harm) {
            case FADED -> mapped(image, (x, y, shift) -> (level(image.getRGB(x, y), shift) + level(ground, shift)) / 2);
            case BLURRED ->
                new ConvolveOp(new Kernel(1, box.length, box), ConvolveOp.EDGE_NO_OP, null)
                        .filter(
                                new ConvolveOp(new Kernel(box.length, 1, box), ConvolveOp.EDGE_NO_OP, null)
                                        .filter(image, null),
                                null);
            case SHRUNK -> drawn(image, ground, pen -> pen.drawImage(image, 0, 0, width / 2, height / 2, null));
            case PUSHED_OFF_THE_SIDE -> drawn(image, ground, pen -> pen.drawImage(image, -width / 6, 0, null));
            case OVERPRINTED ->
                mapped(image, (x, y, shift) -> {
                    int own = level(image.getRGB(x, y), shift);
                    int other = level(image.getRGB(Math.max(0, x - width / 40), Math.max(0, y - width / 50)), shift);
                    return level(ground, 8) > 127 ? Math.min(own, other) : Math.max(own, other);
                });
            case TILED ->
                drawn(
                        image,
                        ground,
                        pen -> IntStream.range(0, 4)
                                .forEach(i -> pen.drawImage(
                                        image, i % 2 * width / 2, i / 2 * height / 2, width / 2, height / 2, null)));
            case GRAINY ->
                mapped(image, (x, y, shift) -> level(image.getRGB(x, y), shift) + (int) (20 * random.nextGaussian()));
        };
    }

    private static int level(int colour, int shift) {
        return colour >> shift & 255;
    }

    private interface Levels {
        int at(int x, int y, int shift);
    }

    private static BufferedImage mapped(BufferedImage like, Levels levels) {
        BufferedImage image = drawn(like, 0, pen -> {});
        for (int at = 0; at < like.getWidth() * like.getHeight(); at++) {
            int colour = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                colour |= Math.max(0, Math.min(255, levels.at(at % like.getWidth(), at / like.getWidth(), shift)))
                        << shift;
            }
            image.setRGB(at % like.getWidth(), at / like.getWidth(), colour);
        }
        return image;
    }

    private static BufferedImage drawn(BufferedImage like, int ground, Consumer<Graphics2D> drawing) {
        BufferedImage image = new BufferedImage(like.getWidth(), like.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.setColor(new Color(ground));
        pen.fillRect(0, 0, like.getWidth(), like.getHeight());
        drawing.accept(pen);
        return image;
    }
}

package dev.portproof.vrt;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Decodes the PNGs that screenshots are: colour at 8 or 16 bits, not interlaced. A general decoder works through every
 * row. This one sees from the compressed form that a row repeats, and converts each run of one colour once.
 */
final class PngFile {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final long LOW_BITS = 0x7f7f7f7f7f7f7f7fL;
    private static final int SUB = 1;
    private static final int UP = 2;
    private static final int AVERAGE = 3;
    private static final int PAETH = 4;

    final Gamut gamut;
    private final ByteBuffer compressed;
    private final int width;
    private final int height;
    private final int bits;
    private final boolean alpha;
    private final int bytesPerPixel;
    private final boolean usual;

    PngFile(byte[] file) throws DataFormatException {
        ByteBuffer in = ByteBuffer.wrap(file);
        compressed = ByteBuffer.allocate(file.length);
        boolean keyed = false;
        boolean taggedP3 = false;
        boolean profiled = false;
        String type = "";
        for (int at = 8; !type.equals("IEND"); at += 12 + in.getInt(at)) {
            int length = at + 12 > file.length ? -1 : in.getInt(at);
            if (length < 0 || length > file.length - at - 12) {
                throw new DataFormatException("a chunk runs past its end");
            }
            type = new String(file, at + 4, 4, StandardCharsets.ISO_8859_1);
            CRC32 sum = new CRC32();
            sum.update(file, at + 4, 4 + length);
            if (Character.isUpperCase(type.charAt(0)) && (int) sum.getValue() != in.getInt(at + 8 + length)) {
                throw new DataFormatException("a checksum is wrong");
            }
            if (type.equals("IDAT")) {
                compressed.put(file, at + 8, length);
            }
            keyed |= type.equals("tRNS");
            profiled |= type.equals("iCCP");
            // Primaries 12 and transfer 13 of ITU-T H.273.
            taggedP3 |= type.equals("cICP") && in.getShort(at + 8) == 0x0c0d;
        }
        gamut = profiled || taggedP3 ? Gamut.of(file, taggedP3) : Gamut.SRGB;
        width = in.getInt(16);
        height = in.getInt(20);
        bits = file[24];
        alpha = file[25] == 6;
        bytesPerPixel = (alpha ? 4 : 3) * bits / 8;
        usual = (alpha || file[25] == 2) && (bits == 8 || bits == 16) && file[28] == 0 && !keyed;
    }

    /** Empty for the rarer kinds of PNG. */
    Optional<Pixels> pixels() throws DataFormatException {
        if (!usual) {
            return Optional.empty();
        }
        // The chunks' checksums have been checked, so zlib's header and its slower checksum are skipped.
        Inflater stream = new Inflater(true);
        try {
            stream.setInput(compressed.array(), 2, Math.max(0, compressed.position() - 2));
            return Optional.of(rows(stream));
        } finally {
            stream.end();
        }
    }

    private Pixels rows(Inflater stream) throws DataFormatException {
        int length = 1 + width * bytesPerPixel;
        byte[] line = new byte[length + Long.BYTES];
        byte[] before = new byte[line.length];
        byte[] zeros = new byte[line.length];
        long[] samples = new long[width];
        int[][] rows = new int[height][];
        for (int y = 0; y < height; y++) {
            if (stream.inflate(line, 0, length) < length || line[0] < 0 || line[0] > PAETH) {
                throw new DataFormatException("its pixels cannot be decoded");
            }
            boolean repeated = line[0] <= SUB
                    ? Arrays.equals(line, before)
                    : line[0] != AVERAGE && Arrays.equals(line, 1, length, zeros, 1, length);
            if (y > 0 && repeated) {
                rows[y] = rows[y - 1];
            } else {
                unfilter(line, samples);
                int[] row = colours(samples);
                rows[y] = y > 0 && Arrays.equals(row, rows[y - 1]) ? rows[y - 1] : row;
            }
            byte[] spare = before;
            before = line;
            line = spare;
        }
        return new Pixels(rows);
    }

    /** Turns the samples of the row above into this row's. A pixel's bytes lie in one long, and are added at once. */
    private void unfilter(byte[] line, long[] samples) {
        int filter = line[0];
        int step = bytesPerPixel;
        int unused = Long.SIZE - 8 * step;
        long left = 0;
        long corner = 0;
        for (int x = 0; x < samples.length; x++) {
            long rest = (long) WORDS.get(line, 1 + x * step) >>> unused;
            long above = samples[x];
            long guess;
            if (filter == PAETH) {
                guess = above == corner ? left : left == corner ? above : paeth(left, above, corner);
            } else if (filter == AVERAGE) {
                guess = (left & above) + ((left ^ above) >>> 1 & LOW_BITS);
            } else {
                guess = filter == UP ? above : filter == SUB ? left : 0;
            }
            left = rest == 0 ? guess : ((rest & LOW_BITS) + (guess & LOW_BITS)) ^ ((rest ^ guess) & ~LOW_BITS);
            samples[x] = left;
            corner = above;
        }
    }

    private long paeth(long left, long above, long corner) {
        long guess = 0;
        for (int shift = 0; shift < 8 * bytesPerPixel; shift += 8) {
            int a = (int) (left >>> shift) & 255;
            int b = (int) (above >>> shift) & 255;
            int c = (int) (corner >>> shift) & 255;
            int offLeft = Math.abs(b - c);
            int offAbove = Math.abs(a - c);
            int offCorner = Math.abs(a + b - 2 * c);
            guess |= (long) (offLeft <= Math.min(offAbove, offCorner) ? a : offAbove <= offCorner ? b : c) << shift;
        }
        return guess;
    }

    private int[] colours(long[] samples) {
        int[] row = new int[samples.length];
        long last = ~samples[0];
        int colour = 0;
        for (int x = 0; x < row.length; x++) {
            if (samples[x] != last) {
                last = samples[x];
                colour = colour(last);
            }
            row[x] = colour;
        }
        return row;
    }

    private int colour(long sample) {
        int full = (1 << bits) - 1;
        int opacity = alpha ? (int) sample & full : full;
        long rgb = alpha ? sample >>> bits : sample;
        if (opacity == 255 && bits == 8 && gamut == Gamut.SRGB) {
            return (int) rgb;
        }
        int widen = bits == 8 ? 257 : 1;
        return gamut.shown(
                (int) (rgb >>> (2 * bits)) * widen,
                ((int) (rgb >>> bits) & full) * widen,
                ((int) rgb & full) * widen,
                opacity * widen);
    }
}

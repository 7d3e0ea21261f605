package dev.portproof.cli;

/** A command's outcome in words, built line by line. */
final class Lines {
    private final Terminal terminal;
    private final StringBuilder text = new StringBuilder();

    Lines(Terminal terminal) {
        this.terminal = terminal;
    }

    Lines add(String line) {
        text.append(Terminal.plain(line)).append('\n');
        return this;
    }

    /** A line whose first words stand out. */
    Lines add(Terminal.Tone tone, String lead, String rest) {
        text.append(terminal.styled(tone, lead));
        return add(rest);
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    @Override
    public String toString() {
        return text.toString();
    }
}

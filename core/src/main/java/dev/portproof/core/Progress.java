package dev.portproof.core;

/** Where long work says what it is doing. It may be called from several threads. */
@FunctionalInterface
public interface Progress {
    Progress SILENT = line -> {};

    void say(String line);
}

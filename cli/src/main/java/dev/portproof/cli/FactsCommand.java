package dev.portproof.cli;

import picocli.CommandLine.Command;

@Command(
        name = "facts",
        description = "Work with what was read from the iOS source.",
        footer = "  portproof facts extract --ios MyApp",
        subcommands = {ExtractCommand.class, LockCommand.class, DiffCommand.class, ShowCommand.class})
final class FactsCommand {}

package dev.portproof.cli;

import picocli.CommandLine.Command;

@Command(
        name = "vrt",
        description = "Compare pictures.",
        footer = {"  portproof vrt compare ios.png web.png --mode cross"},
        subcommands = {CompareCommand.class})
final class VrtCommand {}

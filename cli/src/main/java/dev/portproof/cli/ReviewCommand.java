package dev.portproof.cli;

import picocli.CommandLine.Command;

@Command(
        name = "review",
        description = "Decide what the latest run leaves to a person.",
        footer = {"  portproof review list", "  portproof review accept --all --by Ada --reason 'Matches the app'"},
        subcommands = {
            ListItemsCommand.class,
            DecideCommand.Accept.class,
            DecideCommand.Reject.class,
            DecideCommand.BaselineWrong.class,
            WithdrawCommand.class
        })
final class ReviewCommand {}

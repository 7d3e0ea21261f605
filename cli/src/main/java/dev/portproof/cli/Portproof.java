package dev.portproof.cli;

import dev.portproof.core.Json;
import dev.portproof.core.Problem;
import dev.portproof.core.TypedPath;
import dev.portproof.vrt.FolderComparison;
import dev.portproof.vrt.Region;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The program: lists the commands, and turns whatever stops one into a message, a remedy and an exit code. */
@Command(
        name = "portproof",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Portproof.Version.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        description = "Proves a web port of an iOS app faithful, or shows exactly where it is not.",
        footerHeading = "%nExamples:%n",
        footer = {"  portproof verify --ios MyApp --web web/dist", "  portproof init && portproof verify"},
        subcommands = {
            VerifyCommand.class,
            MergeCommand.class,
            ReviewCommand.class,
            GateCommand.class,
            JourneysCommand.class,
            BaselinesCommand.class,
            VrtCommand.class,
            InitCommand.class,
            FactsCommand.class,
            ContextCommand.class,
            ScoreCommand.class,
            LintCommand.class,
            CaptureCommand.class,
            DeviceCommand.class,
            RepairCommand.class,
            McpCommand.class,
            MockCommand.class,
            DoctorCommand.class
        })
public final class Portproof {
    /** Declared for the parser and the help. {@link Terminal} reads it itself, since a parse can fail before it. */
    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print one JSON document on stdout.")
    boolean json;

    private Portproof() {}

    public static void main(String[] args) {
        // Whatever a library prints must not end up in the JSON.
        System.setOut(System.err);
        // The JSON library is slow to start, and one core is idle while the arguments are parsed.
        Thread early = new Thread(() -> List.of(FolderComparison.class, FolderComparison.Entry.class, Region.class)
                .forEach(Json.MAPPER::writerFor));
        early.setDaemon(true);
        early.start();
        Terminal terminal = new Terminal(writer(FileDescriptor.out), writer(FileDescriptor.err), List.of(args));
        Runtime.getRuntime().addShutdownHook(new Thread(terminal::cancel));
        int exitCode = run(terminal, args);
        terminal.finish();
        System.exit(exitCode);
    }

    static int run(Terminal terminal, String... args) {
        CommandLine parser = new CommandLine(new Portproof())
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(false)
                .registerConverter(Path.class, Portproof::path)
                .setColorScheme(CommandLine.Help.defaultColorScheme(terminal.ansi()));
        try {
            List<CommandLine> chain = parser.parseArgs(args).asCommandLineList();
            CommandLine last = chain.get(chain.size() - 1);
            if (chain.stream().anyMatch(CommandLine::isVersionHelpRequested)) {
                terminal.print(Map.of("version", Version.number()), "portproof " + Version.number());
                return 0;
            }
            if (chain.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
                terminal.help(last.getUsageMessage());
                return 0;
            }
            if (last.getCommand() instanceof Subcommand command) {
                refuseEarlyFlags(last);
                return command.run(terminal);
            }
            throw new ParameterException(
                    last,
                    "Name a command: " + String.join(", ", last.getSubcommands().keySet()));
        } catch (ParameterException e) {
            return terminal.stop(usage(e));
        } catch (Problem problem) {
            return terminal.stop(problem);
        } catch (RuntimeException | LinkageError | VirtualMachineError | AssertionError fault) {
            // Exit code 1 would blame the port.
            return terminal.stop(ownFault(fault));
        }
    }

    /** In {@code review --project DIR accept} the flag would go to {@code review}, and the decision to another project. */
    private static void refuseEarlyFlags(CommandLine last) {
        for (CommandLine.Model.OptionSpec flag :
                last.getParent().getParseResult().matchedOptions()) {
            if (flag.scopeType() == ScopeType.LOCAL && !flag.inherited()) {
                throw new ParameterException(
                        last,
                        flag.longestName() + " does not apply where it stands, before `" + last.getCommandName() + "`");
            }
        }
    }

    /** A failure that nobody foresaw, with its original diagnostic. */
    private static Problem ownFault(Throwable fault) {
        return new Problem.Blocked(
                "Portproof itself failed: " + fault,
                "Run `portproof doctor`. If that finds nothing, report this with the trace that PORTPROOF_DEBUG=1 adds.",
                fault);
    }

    private static Problem usage(ParameterException e) {
        String guess = e instanceof CommandLine.UnmatchedArgumentException unmatched
                        && !unmatched.getSuggestions().isEmpty()
                ? "Did you mean " + String.join(" or ", unmatched.getSuggestions()) + "? "
                : "";
        String command = e.getCommandLine().getCommandSpec().qualifiedName();
        return new Problem.BadInput(e.getMessage() + ".", guess + "See `" + command + " --help`.");
    }

    private static Path path(String typed) {
        if (typed.isBlank()) {
            throw new CommandLine.TypeConversionException("the path is empty");
        }
        return TypedPath.resolve(Path.of(""), typed);
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), false, StandardCharsets.UTF_8);
    }

    /** The version in the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        static String number() {
            return Objects.requireNonNullElse(Portproof.class.getPackage().getImplementationVersion(), "unreleased");
        }

        @Override
        public String[] getVersion() {
            return new String[] {number()};
        }
    }
}

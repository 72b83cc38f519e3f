package dev.bookonce.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.bookonce.cli.base.Screen;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.cli.books.CloseCommand;
import dev.bookonce.cli.books.ExportCommand;
import dev.bookonce.cli.books.PayoutCommands;
import dev.bookonce.cli.books.ReopenCommand;
import dev.bookonce.cli.books.ReportCommand;
import dev.bookonce.cli.books.StatementCommands;
import dev.bookonce.cli.books.StockCommand;
import dev.bookonce.cli.orders.BodyCommand;
import dev.bookonce.cli.orders.HeldCommand;
import dev.bookonce.cli.orders.OrderCommand;
import dev.bookonce.cli.orders.PrivacyCommand;
import dev.bookonce.cli.orders.RedriveCommand;
import dev.bookonce.cli.orders.ReplayCommand;
import dev.bookonce.cli.orders.ResolveCommand;
import dev.bookonce.cli.orders.RetryCommand;
import dev.bookonce.cli.orders.SearchCommand;
import dev.bookonce.cli.orders.StraysCommand;
import dev.bookonce.cli.orders.UninvoicedCommand;
import dev.bookonce.cli.orders.WaitingCommand;
import dev.bookonce.cli.serve.ConsoleCommand;
import dev.bookonce.cli.shops.AuditCommand;
import dev.bookonce.cli.shops.BackfillCommand;
import dev.bookonce.cli.shops.DefaultsCommands;
import dev.bookonce.cli.shops.DestinationCommands;
import dev.bookonce.cli.shops.ShopCommands;
import dev.bookonce.cli.shops.StatusCommand;
import dev.bookonce.client.ApiTrouble;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.support.Lists;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The root of the command line. */
@Command(
        name = "bookonce",
        description = "Books each of a shop's orders exactly once.",
        mixinStandardHelpOptions = true,
        versionProvider = BookOnce.Version.class,
        usageHelpWidth = 100,
        sortOptions = false,
        abbreviateSynopsis = true,
        descriptionHeading = "%n",
        parameterListHeading = "%n",
        optionListHeading = "%n",
        commandListHeading = "%nCommands:%n",
        scope = ScopeType.INHERIT)
public final class BookOnce {

    private static final List<Class<?>> COMMANDS = List.of(
            ShopCommands.class,
            DefaultsCommands.class,
            StatusCommand.class,
            ConsoleCommand.class,
            OrderCommand.class,
            BodyCommand.class,
            SearchCommand.class,
            HeldCommand.class,
            WaitingCommand.class,
            UninvoicedCommand.class,
            ResolveCommand.class,
            RetryCommand.class,
            StraysCommand.class,
            ReplayCommand.class,
            RedriveCommand.class,
            BackfillCommand.class,
            AuditCommand.class,
            DestinationCommands.class,
            StockCommand.class,
            ExportCommand.class,
            ReportCommand.class,
            PayoutCommands.class,
            StatementCommands.class,
            CloseCommand.class,
            ReopenCommand.class,
            PrivacyCommand.class,
            CommandLine.HelpCommand.class);

    private BookOnce() {}

    /**
     * Builds the command line, with the caller's own subcommands first.
     *
     * @param arguments if they begin with a command, only that is built, since reading every command's options takes longer than most run
     */
    public static CommandLine commandLine(List<Class<?>> more, String... arguments) {
        var root = new CommandLine(new BookOnce());
        List<Class<?>> all = Lists.joined(more, COMMANDS);
        List<Class<?>> named = all.stream()
                .filter(command -> arguments.length > 0
                        && command != CommandLine.HelpCommand.class
                        && command.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        (named.isEmpty() ? all : named).forEach(root::addSubcommand);
        root.getCommandSpec()
                .usageMessage()
                .footer(
                        "",
                        "Commands go to 'bookonce local' unless --stack or --url names another target.",
                        "Exit codes: 0 done, 1 failed, 2 wrong usage, 3 found something that needs a person.");
        return root.setOut(new PrintWriter(System.out, true, UTF_8))
                .setErr(new PrintWriter(System.err, true, UTF_8))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(LocalDate.class, text -> parsed(text, LocalDate::parse, "date, such as 2026-01-31"))
                .registerConverter(YearMonth.class, text -> parsed(text, YearMonth::parse, "month, such as 2026-01"))
                .setExecutionStrategy(BookOnce::run)
                .setParameterExceptionHandler((misuse, given) -> misused(misuse))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    complain(command, inOneLine(failure).orElseThrow(() -> failure));
                    return ExitCode.SOFTWARE;
                });
    }

    private static int run(ParseResult parsed) {
        if (parsed.originalArgs().isEmpty()) {
            CommandLine root = parsed.commandSpec().commandLine();
            root.usage(root.getOut());
            return ExitCode.OK;
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    /**
     * Returns a one-line message for a failure that the user can fix, such as a full disk. Returns empty for a bug,
     * which is shown with its stack trace.
     */
    private static Optional<String> inOneLine(Exception failure) {
        if (failure instanceof Trouble
                || failure instanceof ApiTrouble
                || failure instanceof InvalidInput
                || failure.getCause() instanceof SQLException) {
            return Optional.of(String.valueOf(failure.getMessage()));
        }
        Throwable cause = failure instanceof UncheckedIOException ? failure.getCause() : failure;
        return cause instanceof IOException io
                ? Optional.of("Reading or writing failed: " + Trouble.causeOf(io))
                : Optional.empty();
    }

    private static int misused(ParameterException misuse) {
        String command = misuse.getCommandLine().getCommandSpec().qualifiedName();
        complain(misuse.getCommandLine(), problem(misuse) + " See '" + command + " --help'.");
        return ExitCode.USAGE;
    }

    private static String problem(ParameterException misuse) {
        if (misuse instanceof UnmatchedArgumentException unknown
                && !unknown.getUnmatched().isEmpty()) {
            // Only the option's name is shown, because its value may be a secret.
            String word = unknown.getUnmatched().get(0).replaceFirst("(?s)=.*", "");
            return "'" + word + "' is not expected here."
                    + unknown.getSuggestions().stream()
                            .limit(1)
                            .map(guess -> " Did you mean " + guess + "?")
                            .collect(joining());
        }
        Set<String> choices = misuse.getCommandLine().getSubcommands().keySet();
        return choices.isEmpty()
                ? String.valueOf(misuse.getMessage())
                                .replaceAll("^Error: |\\.$", "")
                                .replaceFirst("positional parameter at index \\d+ \\((\\w+)\\)", "$1")
                        + "."
                : "Name one of: " + String.join(", ", choices) + ".";
    }

    private static void complain(CommandLine command, String problem) {
        new Screen(command.getErr()).line("bookonce: " + problem);
    }

    private static <T> T parsed(String text, Function<String, T> parser, String kind) {
        try {
            return parser.apply(text.strip());
        } catch (DateTimeParseException e) {
            throw new TypeConversionException("'" + text + "' is not a " + kind);
        }
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            var build = new Properties();
            try (InputStream in = BookOnce.class.getResourceAsStream("build.properties")) {
                build.load(in);
            }
            return new String[] {"bookonce " + build.getProperty("version")};
        }
    }
}

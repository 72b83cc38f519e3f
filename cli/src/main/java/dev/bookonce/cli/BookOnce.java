package dev.bookonce.cli;

import dev.bookonce.platform.InvalidInput;
import java.util.Arrays;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The root of the command line. */
@Command(
        name = "bookonce",
        description = "Books each Shopify order exactly once.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT)
public final class BookOnce {
    private BookOnce() {}

    /** The command line, with some more commands of the caller's. */
    public static CommandLine commandLine(Object... more) {
        var commandLine = new CommandLine(new BookOnce());
        Arrays.stream(more).forEach(commandLine::addSubcommand);
        return commandLine.setExecutionExceptionHandler((failure, command, parsed) -> {
            if (!(failure instanceof Trouble || failure instanceof InvalidInput)) {
                throw failure;
            }
            command.getErr().println("bookonce: " + failure.getMessage());
            return 1;
        });
    }
}

package dev.bookonce.local;

import dev.bookonce.cli.BookOnce;
import dev.bookonce.local.restore.RestoreCommand;
import dev.bookonce.local.trial.TrialCommand;
import picocli.CommandLine;

/** The {@code bookonce} command: the clients of {@code /v1}, and the commands that run everything here. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    public static CommandLine commandLine() {
        return BookOnce.commandLine(
                new DemoCommand(), new LocalCommand(), new SendCommand(), new TrialCommand(), new RestoreCommand());
    }
}

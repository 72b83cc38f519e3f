package dev.bookonce.local;

import dev.bookonce.cli.BookOnce;
import dev.bookonce.contract.api.ShopStatus;
import dev.bookonce.contract.json.Json;
import dev.bookonce.local.restore.RestoreCommand;
import dev.bookonce.local.trial.TrialCommand;
import dev.bookonce.support.Threads;
import java.util.List;
import picocli.CommandLine;

/** The {@code bookonce} command: the clients of {@code /v1}, and the commands that run everything here. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // Jackson takes as long to start as picocli does, so they start side by side.
        Threads.named("warm-up")
                .newThread(() -> Json.MAPPER.readerFor(ShopStatus.class))
                .start();
        System.exit(commandLine(arguments).execute(arguments));
    }

    public static CommandLine commandLine(String... arguments) {
        return BookOnce.commandLine(
                List.of(
                        DemoCommand.class,
                        LocalCommand.class,
                        SendCommand.class,
                        TrialCommand.class,
                        RestoreCommand.class),
                arguments);
    }
}

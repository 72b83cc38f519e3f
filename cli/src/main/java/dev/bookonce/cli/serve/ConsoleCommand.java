package dev.bookonce.cli.serve;

import dev.bookonce.cli.base.ApiCommand;
import dev.bookonce.console.WebConsole;
import dev.bookonce.contract.api.Health;
import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;
import java.time.Clock;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bookonce console}. */
@Command(name = "console", description = "Serve the console on 127.0.0.1, and open it in the browser.")
public final class ConsoleCommand extends ApiCommand {
    @Option(names = "--port", paramLabel = "PORT", description = "Where to serve it (default: ${DEFAULT-VALUE}).")
    int port = 8789;

    @Option(names = "--no-browser", description = "Only print its address.")
    boolean noBrowser;

    @Override
    protected void run() {
        api().at("health").get(Health.class);
        try (var server = new LoopbackServer(port, "--port")) {
            var guard = new SecretGuard(server.port());
            server.routeLocal("/", new WebConsole(api(), Clock.systemUTC()), guard);
            server.start();
            screen().line("The console of " + api().url() + " is at " + guard.addressToPrint()
                    + " until you press Ctrl-C.");
            if (!noBrowser) {
                open(guard.addressToLaunch());
            }
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void open(URI address) {
        try {
            Desktop.getDesktop().browse(address);
        } catch (IOException | UnsupportedOperationException | AWTError | LinkageError e) {
            screen().line("No browser could be opened from here, so open that address yourself.");
        }
    }
}

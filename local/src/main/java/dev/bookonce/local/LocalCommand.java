package dev.bookonce.local;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.bookonce.cli.base.SettingsFile;
import dev.bookonce.contract.settings.GivenSettings;
import dev.bookonce.lambda.Features;
import dev.bookonce.local.stack.DataDirectory;
import dev.bookonce.local.stack.LocalApp;
import dev.bookonce.local.stack.LocalOptions;
import dev.bookonce.local.stack.TrialStack;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.shops.Stranding;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code bookonce local}. */
@Command(name = "local", description = "Run all of BookOnce in this process, on 127.0.0.1.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class LocalCommand implements Callable<Integer> {
    private static final Pattern INTERVAL = Pattern.compile("([1-9]\\d{0,4})([smh])");

    @Spec
    CommandSpec spec;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            defaultValue = "8787",
            description = "Takes only webhooks, so it is safe to tunnel (default: ${DEFAULT-VALUE}).")
    int port;

    @Option(
            names = "--api-port",
            paramLabel = "PORT",
            defaultValue = "8788",
            description = "Serves /v1 and the console. Never tunnel it (default: ${DEFAULT-VALUE}).")
    int apiPort;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where the books and the log are kept (default: .bookonce, or .bookonce-trade).")
    @Nullable
    Path directory;

    @Option(names = "--trade", description = "The practice shop plays two months of trade, and then goes on trading.")
    boolean trade;

    @Option(
            names = "--shops",
            paramLabel = "FILE",
            description = "A JSON array of shop settings. Without it, the practice shop.")
    @Nullable
    Path shops;

    @Option(
            names = "--force",
            description = "Remove a shop, or drop a destination, even if entries are then never sent there.")
    boolean force;

    @Option(
            names = "--sweep-every",
            paramLabel = "TIME",
            defaultValue = "5s",
            description = "Such as 10m or 1h (default: ${DEFAULT-VALUE}).")
    String sweepEvery;

    @Option(
            names = "--aws-endpoint",
            paramLabel = "URL",
            description = "Use LocalStack or moto in place of SQLite and files.")
    @Nullable
    URI awsEndpoint;

    @Override
    public Integer call() throws InterruptedException {
        if (trade && shops != null) {
            throw new ParameterException(
                    spec.commandLine(), "--trade is for the practice shop, and does not go with --shops");
        }
        Path data = requireNonNullElse(directory, Path.of(trade ? ".bookonce-trade" : ".bookonce"));
        var options = new LocalOptions(port, apiPort, data, interval(), awsEndpoint, Stranding.of(force));
        Optional<List<GivenSettings>> settings = Optional.ofNullable(shops)
                .map(SettingsFile::readAsGiven)
                .or(() -> Optional.of(List.<GivenSettings>of()).filter(none -> TrialStack.hasUsed(data)));
        LocalApp app = settings.map(listed -> LocalApp.startListing(options, listed))
                .orElseGet(() -> trade ? LocalApp.startTrading(options) : LocalApp.startWithPracticeShop(options));
        Runtime.getRuntime().addShutdownHook(new Thread(app::close));

        PrintWriter out = spec.commandLine().getOut();
        app.notes().forEach(out::println);
        app.webhookUrlsInUse().forEach(url -> out.println("Webhooks  " + url));
        out.println("Console   " + app.apiUrl() + "/  (the API is under /v1)");
        out.println("Shops     "
                + new Features(app.ports())
                        .shops()
                        .all()
                        .filter(shop -> !shop.removed())
                        .map(ListedShop::domain)
                        .collect(joining(", ")));
        out.println("Log       " + data.resolve(DataDirectory.LOG));
        if (awsEndpoint != null) {
            out.println("For sam   --env-vars " + data.resolve(DataDirectory.SAM_ENVIRONMENT));
        }
        out.println("BookOnce is ready. Ctrl-C stops it.");
        new CountDownLatch(1).await();
        return 0;
    }

    private Duration interval() {
        Matcher interval = INTERVAL.matcher(sweepEvery);
        if (!interval.matches()) {
            throw new ParameterException(
                    spec.commandLine(), "--sweep-every must be a number and a unit, such as 5s, 10m or 1h");
        }
        return Duration.parse("PT" + interval.group(1) + interval.group(2));
    }
}

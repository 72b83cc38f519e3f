package dev.bookonce.cli.shops;

import static dev.bookonce.support.Words.count;
import static dev.bookonce.support.Words.text;
import static dev.bookonce.support.Words.time;
import static java.util.stream.Collectors.joining;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.client.Resource;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** {@code bookonce backfill}. */
@Command(name = "backfill", description = "Book all that happened since a date, and account for every order.")
public final class BackfillCommand extends OneShopCommand {
    private static final List<String> READ = List.of("booked", "waiting", "held", "skipped");

    @Option(
            names = "--from",
            paramLabel = "DATE",
            description =
                    "A date in the shop's zone, or a time with its offset. Without it, follow the last back-fill.")
    @Nullable
    String from;

    @Option(names = "--dry-run", description = "Count the orders, and book nothing.")
    boolean dryRun;

    @Option(names = "--no-wait", description = "Do not wait for it to end.")
    boolean noWait;

    @Mixin
    Format format = new Format();

    @Override
    protected void run() {
        if (from == null && dryRun) {
            throw misuse("--dry-run needs --from");
        }
        Resource backfill = shop().at("backfill");
        JsonNode started = from == null ? backfill.get() : backfill.post(Map.of("from", from, "dryRun", dryRun));
        JsonNode last = noWait ? started : follow(backfill);
        format.show(last, screen -> print(last, screen));
        if (text(last, "state").equals("incomplete")) {
            needsAPerson();
        }
    }

    /** The bar goes to standard error, so that it stays out of what a script reads. */
    private JsonNode follow(Resource backfill) {
        try (var bar = new ProgressBar(spec.commandLine().getErr())) {
            return new Watch(shop()).until(backfill::get, state -> {
                JsonNode counts = state.path("counts");
                long done = READ.stream()
                                .mapToLong(status -> counts.path(status).asLong())
                                .sum()
                        + (state.path("dryRun").asBoolean()
                                ? counts.path("unread").asLong()
                                : 0);
                if (state.hasNonNull("expected")) {
                    bar.show(done, state.path("expected").asLong(), "pass " + text(state, "passes"));
                }
                return !text(state, "state").equals("running");
            });
        }
    }

    private static void print(JsonNode state, Screen screen) {
        boolean counting = state.path("dryRun").asBoolean();
        JsonNode counts = state.path("counts");
        screen.line("The " + (counting ? "dry run" : "back-fill") + " from " + time(state, "from") + " UTC is "
                + text(state, "state") + ".");
        if (state.hasNonNull("expected")) {
            screen.line("Shopify counts " + count(state.path("expected").asLong(), "order") + ": "
                    + READ.stream()
                            .map(status -> text(counts, status) + " " + status)
                            .collect(joining(", "))
                    + ", " + text(counts, "unread") + (counting ? " that a back-fill would read." : " unread."));
        }
        if (state.hasNonNull("problem")) {
            screen.line(text(state, "problem"));
        }
    }
}

package dev.bookonce.cli.orders;

import static dev.bookonce.support.Words.count;
import static dev.bookonce.support.Words.orderName;
import static dev.bookonce.support.Words.text;
import static java.util.stream.Collectors.joining;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Trouble;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/** {@code bookonce resolve}. */
@Command(name = "resolve", description = "Settle an order's hold, with a reason that is kept in its timeline.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class ResolveCommand extends OneShopCommand {
    @Parameters(paramLabel = "ORDER", description = ORDER)
    String reference;

    @Option(
            names = "--reason",
            required = true,
            paramLabel = "TEXT",
            description = "Why. It is never erased, so keep personal data out.")
    String reason;

    @Option(
            names = "--hold",
            paramLabel = "KEY",
            description = "Which hold, as 'bookonce held' names it. Needed if the order has several.")
    @Nullable
    String key;

    @Option(
            names = "--book",
            description = "Issue the documents that 'bookonce held' lists for it. Otherwise the hold is dismissed.")
    boolean book;

    @Mixin
    Format format = new Format();

    @Override
    protected void run() {
        JsonNode order = order(reference);
        if (key == null && order.path("holds").isEmpty()) {
            format.say(order, orderName(order) + " is " + text(order, "status") + ", not held, so nothing changed.");
            return;
        }
        String hold = key == null ? loneHold(order) : key;
        String action = book ? "book" : "dismiss";
        JsonNode settled = shop().at("orders", text(order, "id"), "resolve")
                .post(Map.of("hold", hold, "reason", reason, "action", action));
        String outcome = order.path("holds")
                .valueStream()
                .filter(shown -> text(shown, "key").equals(hold))
                .flatMap(shown -> shown.path("actions").valueStream())
                .filter(choice -> text(choice, "action").equals(action))
                .map(choice -> text(choice, "description"))
                .collect(joining());
        int left = settled.path("holds").size();
        format.say(
                settled,
                "Settled the hold " + hold + " on " + orderName(order) + " with '" + action + "'. " + outcome
                        + (left == 0
                                ? " The order is being read again."
                                : " The order still has " + count(left, "hold") + "."));
    }

    private static String loneHold(JsonNode order) {
        JsonNode holds = order.path("holds");
        if (holds.size() > 1) {
            throw new Trouble(orderName(order) + " has " + holds.size() + " holds, so nothing was settled. Name one:"
                    + holds.valueStream()
                            .map(hold -> "\n  --hold " + text(hold, "key") + "  " + text(hold, "reason"))
                            .collect(joining()));
        }
        return text(holds.path(0), "key");
    }
}

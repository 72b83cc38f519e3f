package dev.bookonce.cli.orders;

import static dev.bookonce.client.Words.orderName;
import static dev.bookonce.client.Words.text;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import java.util.Map;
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
            names = "--book",
            description = "Book what was held back, as Shopify has it. Otherwise nothing is booked for it.")
    boolean book;

    @Mixin
    Format format = new Format();

    @Override
    protected void run() {
        JsonNode order = order(reference);
        if (!text(order, "status").equals("held")) {
            format.say(order, orderName(order) + " is " + text(order, "status") + ", not held, so nothing changed.");
            return;
        }
        JsonNode settled = shop().at("orders", text(order, "id"), "resolve")
                .post(Map.of("reason", reason, "action", book ? "book" : "dismiss"));
        format.say(
                settled,
                "Settled the hold on " + orderName(order) + ". It is being read again, "
                        + (book ? "to book what was held back." : "leaving out what was held back."));
    }
}

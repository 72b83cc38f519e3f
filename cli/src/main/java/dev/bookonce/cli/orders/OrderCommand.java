package dev.bookonce.cli.orders;

import static dev.bookonce.client.Words.joined;
import static dev.bookonce.client.Words.orderName;
import static dev.bookonce.client.Words.text;
import static dev.bookonce.client.Words.time;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.client.Moment;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/** {@code bookonce order}. */
@Command(name = "order", description = "Show everything that happened to an order.")
@SuppressWarnings("NullAway.Init") // picocli sets the field
public final class OrderCommand extends OneShopCommand {
    @Parameters(paramLabel = "ORDER", description = ORDER)
    String reference;

    @Mixin
    Format format = new Format();

    record Story(JsonNode order, List<JsonNode> timeline) {}

    @Override
    protected void run() {
        JsonNode order = order(reference);
        var story = new Story(order, shop().timeline(text(order, "id")));
        format.show(story, screen -> {
            printStanding(order, screen);
            screen.blank();
            screen.table(
                    "TIME (UTC), KIND, WHAT, DETAIL",
                    Moment.of(story.timeline()).stream().map(OrderCommand::row));
        });
    }

    private static void printStanding(JsonNode order, Screen screen) {
        screen.line("Order " + orderName(order) + " (id " + text(order, "id") + ") is " + text(order, "status") + ".");
        if (order.path("holds").isEmpty() && order.hasNonNull("reason")) {
            screen.line("  Why              " + text(order, "reason"));
        }
        for (JsonNode hold : order.path("holds")) {
            screen.line("  Why              " + text(hold, "reason"));
            screen.line("  What to do       " + text(hold, "nextStep"));
        }
        if (order.hasNonNull("nextRead")) {
            screen.line("  Next read        " + time(order, "nextRead") + " UTC");
        }
        if (order.hasNonNull("currency")) {
            screen.line("  Shopify's total  " + text(order, "currency") + " " + text(order, "shopifyTotal"));
            screen.line("  Booked total     " + text(order, "currency") + " " + text(order, "bookedTotal"));
        }
        order.path("findings").forEach(finding -> screen.line("  Finding          " + finding.asString()));
    }

    private static List<String> row(Moment moment) {
        String key = moment.delivery() == null ? "" : "[" + DeliveryCommand.shortened(moment.delivery()) + "]";
        return List.of(moment.time(), moment.kind(), moment.what(), joined(" ", moment.detail(), key));
    }
}

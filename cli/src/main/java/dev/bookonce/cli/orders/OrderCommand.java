package dev.bookonce.cli.orders;

import static dev.bookonce.support.Words.joined;
import static dev.bookonce.support.Words.text;
import static dev.bookonce.support.Words.time;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.client.TimelineLine;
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
            List<TimelineLine> moments = TimelineLine.of(story.timeline());
            printStanding(order, screen);
            screen.blank();
            screen.table("TIME (UTC), KIND, WHAT, DETAIL", moments.stream().map(OrderCommand::row));
            if (moments.stream().anyMatch(moment -> moment.delivery() != null)) {
                screen.blank();
                screen.line("A delivery's [KEY] gives its raw body: bookonce body KEY --order " + text(order, "id"));
            }
        });
        if (text(order, "status").equals("held")) {
            needsAPerson();
        }
    }

    /** An order that Shopify has never shown has no name. */
    static String title(String name, String id) {
        return "Order " + (name.isEmpty() ? id : name + " (id " + id + ")");
    }

    /** Each hold with its choices, or else the order's own reason. */
    static void printWhy(JsonNode order, Screen screen) {
        if (order.path("holds").isEmpty()) {
            screen.field("Why", text(order, "reason"));
        }
        for (JsonNode hold : order.path("holds")) {
            screen.field("Hold", text(hold, "key"));
            screen.field("Why", text(hold, "reason"));
            screen.field("What to do", text(hold, "nextStep"));
            hold.path("actions")
                    .forEach(choice -> screen.field(
                            text(choice, "action").equals("book") ? "With --book" : "If dismissed",
                            text(choice, "description")));
        }
    }

    private static void printStanding(JsonNode order, Screen screen) {
        screen.line(title(text(order, "name"), text(order, "id")) + " is " + text(order, "status") + ".");
        printWhy(order, screen);
        if (order.hasNonNull("nextRead")) {
            screen.field("Next read", time(order, "nextRead") + " UTC");
        }
        if (order.hasNonNull("currency")) {
            screen.field("Shopify's total", text(order, "currency") + " " + text(order, "shopifyTotal"));
            screen.field("Booked total", text(order, "currency") + " " + text(order, "bookedTotal"));
        }
        order.path("findings").forEach(finding -> screen.field("Finding", finding.asString()));
    }

    private static List<String> row(TimelineLine moment) {
        String key = moment.delivery() == null ? "" : "[" + DeliveryCommand.shortened(moment.delivery()) + "]";
        return List.of(moment.time(), moment.kind(), moment.what(), joined(" ", moment.detail(), key));
    }
}

package dev.bookonce.cli.orders;

import static dev.bookonce.support.Words.count;
import static dev.bookonce.support.Words.text;
import static dev.bookonce.support.Words.time;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Screen;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.JsonNode;

/** {@code bookonce held} and {@code bookonce waiting}. Each is named after the status that it lists. */
public abstract class OutstandingCommand extends OneShopCommand {
    @Mixin
    Format format = new Format();

    @Override
    protected final void run() {
        String status = spec.name();
        List<JsonNode> orders = shop().orders(status).items().toList();
        format.show(orders, screen -> {
            orders.forEach(order -> print(order, screen));
            screen.line(
                    orders.isEmpty()
                            ? "No order is " + status + "."
                            : count(orders.size(), "order") + " " + status + ". " + advice());
        });
        if (status.equals("held") && !orders.isEmpty()) {
            needsAPerson();
        }
    }

    abstract String advice();

    private static void print(JsonNode order, Screen screen) {
        screen.line(OrderCommand.title(text(order, "name"), text(order, "orderId")) + ", since " + time(order, "since")
                + " UTC");
        OrderCommand.printWhy(order, screen);
        screen.field("Next read", order.hasNonNull("due") ? time(order, "due") + " UTC" : "");
        screen.blank();
    }

    @Command(name = "held", description = "List the orders that need a person, and what to do about each.")
    public static final class Held extends OutstandingCommand {
        @Override
        String advice() {
            return "Settle one with: bookonce resolve ORDER --reason TEXT [--hold KEY] [--book]";
        }
    }

    @Command(name = "waiting", description = "List the orders that will be read again unprompted.")
    public static final class Waiting extends OutstandingCommand {
        @Override
        String advice() {
            return "Read them now with: bookonce retry --waiting";
        }
    }
}

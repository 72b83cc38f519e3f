package dev.bookonce.cli.orders;

import static dev.bookonce.client.Words.joined;
import static dev.bookonce.client.Words.text;
import static dev.bookonce.client.Words.time;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code bookonce held} and {@code bookonce waiting}. Each is named after the status that it lists. */
public abstract class OutstandingCommand extends OneShopCommand {
    @Mixin
    Format format = new Format();

    @Override
    protected final void run() {
        String status = spec.name();
        format.list(
                shop().orders(status).items().toList(),
                "No order is " + status + ".",
                "ORDER, ID, SINCE (UTC), WHY",
                order -> List.of(
                        text(order, "name"),
                        text(order, "orderId"),
                        time(order, "since"),
                        joined(" ", text(order, "reason"), text(order, "nextStep"))));
    }

    @Command(name = "held", description = "List the orders that need a person, and what to do about each.")
    public static final class Held extends OutstandingCommand {}

    @Command(name = "waiting", description = "List the orders that will be read again unprompted.")
    public static final class Waiting extends OutstandingCommand {}
}

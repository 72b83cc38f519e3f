package dev.bookonce.cli.orders;

import static dev.bookonce.support.Words.time;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.contract.api.OutstandingOrder;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code bookonce uninvoiced}. */
@Command(name = "uninvoiced", description = "List the orders with money taken or goods shipped, and no invoice.")
public final class UninvoicedCommand extends OneShopCommand {
    @Mixin
    Format format = new Format();

    @Override
    protected void run() {
        format.list(
                shop().uninvoiced().items(OutstandingOrder.class).toList(),
                "No order is uninvoiced.",
                "ORDER, PAID OR SHIPPED SINCE (UTC)",
                order -> List.of(OrderCommand.title(order.name(), order.orderId()), time(order.since())));
    }
}

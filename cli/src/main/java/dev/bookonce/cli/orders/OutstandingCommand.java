package dev.bookonce.cli.orders;

import static dev.bookonce.support.Words.count;
import static dev.bookonce.support.Words.label;
import static dev.bookonce.support.Words.time;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.OutstandingOrder;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code bookonce held} and {@code bookonce waiting}. */
public abstract class OutstandingCommand extends OneShopCommand {
    @Mixin
    Format format = new Format();

    @Override
    protected final void run() {
        String status = label(listed());
        List<OutstandingOrder> orders =
                shop().orders(listed()).items(OutstandingOrder.class).toList();
        format.show(orders, screen -> {
            orders.forEach(order -> print(order, screen));
            screen.line(
                    orders.isEmpty()
                            ? "No order is " + status + "."
                            : count(orders.size(), "order") + " " + status + ". " + advice());
        });
        if (listed() == OrderStatus.HELD && !orders.isEmpty()) {
            needsAPerson();
        }
    }

    abstract OrderStatus listed();

    abstract String advice();

    private static void print(OutstandingOrder order, Screen screen) {
        screen.line(OrderCommand.title(order.name(), order.orderId()) + ", since " + time(order.since()) + " UTC");
        OrderCommand.printWhy(order.reason(), order.holds(), screen);
        screen.field("Next read", time(order.due()) + " UTC");
        screen.blank();
    }

    @Command(name = "held", description = "List the orders that need a person, and what to do about each.")
    public static final class Held extends OutstandingCommand {
        @Override
        OrderStatus listed() {
            return OrderStatus.HELD;
        }

        @Override
        String advice() {
            return "Settle one with: " + shop().command("resolve ORDER --reason TEXT [--hold KEY] [--book]");
        }
    }

    @Command(name = "waiting", description = "List the orders that will be read again unprompted.")
    public static final class Waiting extends OutstandingCommand {
        @Override
        OrderStatus listed() {
            return OrderStatus.WAITING;
        }

        @Override
        String advice() {
            return "Read them now with: " + shop().command("retry --waiting");
        }
    }
}

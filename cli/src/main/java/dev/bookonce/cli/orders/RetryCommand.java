package dev.bookonce.cli.orders;

import static dev.bookonce.support.Words.count;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.contract.api.OrderStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code bookonce retry}. */
@Command(name = "retry", description = "Read orders from the shop again now. Only what is missing is booked.")
public final class RetryCommand extends OneShopCommand {
    /** An id must have more digits than any order's name, so that a mistyped name is not taken for an id. */
    private static final Pattern ID = Pattern.compile("gid://shopify/Order/\\d+|\\d{9,}");

    @Parameters(paramLabel = "ORDER", description = ORDER + " An id fetches an order that BookOnce has never seen.")
    List<String> references = new ArrayList<>();

    @Option(names = "--held", description = "Every held order.")
    boolean held;

    @Option(names = "--waiting", description = "Every waiting order.")
    boolean waiting;

    @Mixin
    Format format = new Format();

    record Retried(Set<String> orderIds) {}

    @Override
    protected void run() {
        if (references.isEmpty() && !held && !waiting) {
            throw misuse("Name an order, or give --held or --waiting");
        }
        var ids = new TreeSet<>(references.stream().map(this::idOf).toList());
        ids.forEach(id -> shop().retry(id));
        if (held) {
            ids.addAll(shop().retryAll(OrderStatus.HELD));
        }
        if (waiting) {
            ids.addAll(shop().retryAll(OrderStatus.WAITING));
        }
        format.say(new Retried(ids), count(ids.size(), "order") + " will be read again.");
    }

    private String idOf(String reference) {
        return ID.matcher(reference).matches()
                ? findOrder(reference).map(order -> order.id()).orElse(reference.replaceAll("\\D", ""))
                : order(reference).id();
    }
}

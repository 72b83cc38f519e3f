package dev.bookonce.cli.orders;

import static dev.bookonce.support.Words.count;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.settings.ShopDomain;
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
    private static final Pattern GLOBAL_ID = Pattern.compile("gid://[a-z]+/Order/\\d+");

    /** On Shopify an id has more digits than any order's name, so a mistyped name is not taken for an id. */
    private static final int SHORTEST_ID_ON_SHOPIFY = 9;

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
        return isAnId(reference)
                ? findOrder(reference).map(order -> order.id()).orElse(reference.replaceAll("\\D", ""))
                : order(reference).id();
    }

    private boolean isAnId(String reference) {
        int shortest = ShopDomain.isSelfHosted(shop().domain()) ? 1 : SHORTEST_ID_ON_SHOPIFY;
        return GLOBAL_ID.matcher(reference).matches() || (reference.matches("\\d+") && reference.length() >= shortest);
    }
}

package dev.bookonce.cli.orders;

import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.client.Resource;
import dev.bookonce.contract.api.DeliveryView;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command about one stored webhook delivery, which belongs to an order or is a stray (one that names no order). */
@SuppressWarnings("NullAway.Init") // picocli sets the field
abstract class DeliveryCommand extends OneShopCommand {
    private static final int SHOWN = 8;

    @Parameters(paramLabel = "KEY", description = "As 'bookonce order' or 'bookonce strays' shows it.")
    String key;

    @Option(
            names = "--order",
            paramLabel = "ORDER",
            description = "The order whose timeline has it. Leave out for a stray.")
    @Nullable
    String reference;

    /** Shortens a delivery's key like a git hash, since its start is enough to identify it within one order. */
    static String shortened(String key) {
        return key.substring(0, Math.min(SHOWN, key.length()));
    }

    final Resource delivery() {
        if (reference == null) {
            if (!key.contains("-")) {
                throw misuse(key + " is not a stray's key, so give its order with --order");
            }
            return shop().at("strays", key);
        }
        String id = order(reference).id();
        List<String> keys = shop().timeline(id).stream()
                .flatMap(item -> Stream.ofNullable(item.delivery()))
                .map(DeliveryView::key)
                .filter(whole -> whole.startsWith(key))
                .toList();
        if (keys.size() != 1) {
            throw new Trouble(reference + " has " + (keys.isEmpty() ? "no delivery" : "several deliveries")
                    + " whose key starts with " + key + ". See: " + shop().command("order " + id));
        }
        return shop().at("orders", id, "deliveries", keys.get(0));
    }
}

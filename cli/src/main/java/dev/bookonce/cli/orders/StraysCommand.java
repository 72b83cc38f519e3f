package dev.bookonce.cli.orders;

import static dev.bookonce.support.Words.label;
import static dev.bookonce.support.Words.text;
import static dev.bookonce.support.Words.time;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.contract.api.DeliveryView;
import dev.bookonce.contract.api.Stray;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code bookonce strays}. */
@Command(name = "strays", description = "List the signed deliveries that led to no order, newest first.")
public final class StraysCommand extends OneShopCommand {
    @Option(names = "--limit", paramLabel = "N", description = "List at most this many (default: ${DEFAULT-VALUE}).")
    int limit = 100;

    @Mixin
    Format format = new Format();

    @Override
    protected void run() {
        if (limit < 1) {
            throw misuse("--limit must be 1 or more");
        }
        format.list(
                shop().at("strays").items(Stray.class).limit(limit).toList(),
                "Every delivery led to an order.",
                "RECEIVED (UTC), KEY, TOPIC, OUTCOME, WHY",
                stray -> {
                    DeliveryView delivery = stray.delivery();
                    return List.of(
                            time(stray.receivedAt()),
                            delivery.key(),
                            delivery.topic(),
                            label(delivery.outcome()),
                            text(delivery.reason()));
                });
    }
}

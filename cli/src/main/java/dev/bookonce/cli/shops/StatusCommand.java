package dev.bookonce.cli.shops;

import static dev.bookonce.support.Words.count;
import static dev.bookonce.support.Words.joined;
import static dev.bookonce.support.Words.label;
import static dev.bookonce.support.Words.percent;
import static dev.bookonce.support.Words.text;
import static dev.bookonce.support.Words.time;
import static java.util.stream.Collectors.joining;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.contract.api.DeadLetterCount;
import dev.bookonce.contract.api.DeliveryTotals;
import dev.bookonce.contract.api.ShopStatus;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code bookonce status}. */
@Command(name = "status", description = "Show how each shop stands, and what needs a person.")
public final class StatusCommand extends OneShopCommand {
    @Mixin
    Format format = new Format();

    record Status(List<ShopStatus> shops, long deadLetters) {}

    @Override
    protected void run() {
        List<ShopStatus> shops = shops();
        DeadLetterCount deadLetters = api().deadLetters();
        var status = new Status(shops, deadLetters.count());
        var concerns = new ArrayList<String>();
        for (ShopStatus shop : status.shops()) {
            String domain = shop.domain();
            shop.concerns()
                    .forEach(concern -> concerns.add(domain + ": " + concern.problem() + " Run: "
                            + api().shop(domain).command(concern.command())));
        }
        deadLetters
                .concerns()
                .forEach(concern -> concerns.add(concern.problem() + " Run: " + api().command(concern.command())));
        format.show(status, screen -> {
            status.shops().forEach(shop -> print(shop, screen));
            if (concerns.isEmpty()) {
                screen.line(status.shops().isEmpty() ? NO_SHOP : "Nothing needs a person.");
            }
            concerns.forEach(screen::line);
        });
        if (!concerns.isEmpty()) {
            needsAPerson();
        }
    }

    private static void print(ShopStatus shop, Screen screen) {
        ShopStatus.AuditSummary audit = shop.lastAudit();
        screen.line(shop.domain() + " (" + shop.stateInWords() + ")");
        if (shop.platform().sendsWebhooks()) {
            print(shop.deliveries(), screen);
        }
        screen.field(
                "Orders", shop.waiting() + " waiting, " + shop.held() + " held, " + shop.uninvoiced() + " uninvoiced");
        screen.field("Closed through", text(shop.closedThrough()));
        screen.field("Last sweep (UTC)", time(shop.lastSweep()));
        screen.field(
                "Last audit (UTC)",
                audit == null ? "never" : time(audit.startedAt()) + ", " + count(audit.faults(), "fault"));
        shop.destinations()
                .forEach(destination -> screen.field(
                        "Destination",
                        destination.name() + ": " + label(destination.state()) + ", " + destination.behind()
                                + " behind"));
        screen.blank();
    }

    private static void print(DeliveryTotals deliveries, Screen screen) {
        String outcomes = deliveries.outcomes().entrySet().stream()
                .filter(outcome -> outcome.getValue() > 0)
                .map(outcome -> outcome.getValue() + " " + label(outcome.getKey()))
                .collect(joining(", "));
        screen.field("Deliveries, 24 h", joined(": ", text(deliveries.accepted()), outcomes));
        screen.field("Duplicate rate", percent(deliveries.duplicateRate()));
    }
}

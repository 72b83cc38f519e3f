package dev.bookonce.cli.shops;

import static dev.bookonce.support.Words.amount;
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
import dev.bookonce.client.Concern;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.JsonNode;

/** {@code bookonce status}. */
@Command(name = "status", description = "Show how each shop stands, and what needs a person.")
public final class StatusCommand extends OneShopCommand {
    @Mixin
    Format format = new Format();

    record Status(List<JsonNode> shops, long deadLetters) {}

    @Override
    protected void run() {
        var status = new Status(shops(), api().deadLetters());
        var concerns = new ArrayList<String>();
        for (JsonNode shop : status.shops()) {
            String domain = text(shop, "domain");
            Concern.of(shop).forEach(concern -> concerns.add(domain + ": " + advice(concern) + " --shop " + domain));
        }
        Concern.ofDeadLetters(status.deadLetters()).forEach(concern -> concerns.add(advice(concern)));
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

    private static String advice(Concern concern) {
        return concern.problem() + " Run: bookonce " + concern.command();
    }

    private static void print(JsonNode shop, Screen screen) {
        JsonNode deliveries = shop.path("deliveries");
        String outcomes = deliveries
                .path("outcomes")
                .propertyStream()
                .filter(outcome -> outcome.getValue().asLong() > 0)
                .map(outcome -> outcome.getValue().asLong() + " " + outcome.getKey())
                .collect(joining(", "));
        JsonNode audit = shop.path("lastAudit");
        screen.line(text(shop, "domain") + " (" + ShopCommands.state(shop) + ")");
        screen.field("Deliveries, 24 h", joined(": ", text(deliveries, "accepted"), outcomes));
        screen.field("Duplicate rate", percent(amount(deliveries, "duplicateRate")));
        screen.field("Orders", text(shop, "waiting") + " waiting, " + text(shop, "held") + " held");
        screen.field("Last sweep (UTC)", time(shop, "lastSweep"));
        screen.field(
                "Last audit (UTC)",
                time(audit, "startedAt")
                        + (audit.isObject() ? ", " + count(audit.path("faults").asLong(), "fault") : ""));
        shop.path("destinations")
                .forEach(destination -> screen.field(
                        "Destination",
                        text(destination, "name") + ": " + label(destination, "state") + ", "
                                + text(destination, "behind") + " behind"));
        screen.blank();
    }
}

package dev.bookonce.cli.orders;

import static dev.bookonce.support.Words.text;
import static dev.bookonce.support.Words.time;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.client.Resource;
import dev.bookonce.contract.api.Enqueued;
import dev.bookonce.contract.api.PersonalData;
import dev.bookonce.contract.api.PrivacyRequest;
import dev.bookonce.contract.json.Json;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/** {@code bookonce privacy}. */
@Command(
        name = "privacy",
        description = "List the platform's privacy requests, or show or erase the personal data held on an order.")
public final class PrivacyCommand extends OneShopCommand {
    @Parameters(paramLabel = "ORDER", arity = "0..1", description = ORDER)
    @Nullable
    String reference;

    @Option(names = "--erase", description = "Erase the order's personal data. It cannot be undone.")
    boolean erase;

    @Mixin
    Format format = new Format();

    @Override
    protected void run() {
        if (reference == null && erase) {
            throw misuse("--erase needs an order");
        }
        if (reference == null) {
            format.list(
                    shop().at("privacy-requests").items(PrivacyRequest.class).toList(),
                    "There has been no privacy request.",
                    "RECEIVED (UTC), TOPIC, CUSTOMER, ORDERS",
                    request -> List.of(
                            time(request.receivedAt()),
                            request.topic(),
                            text(request.customerId()),
                            String.join(" ", request.orderIds())));
            return;
        }
        Resource held = shop().at("orders", order(reference).id(), "personal-data");
        if (erase) {
            format.say(held.delete(Enqueued.class), "Its personal data is being erased. Numbers and amounts stay.");
        } else {
            PersonalData data = held.get(PersonalData.class);
            format.show(data, screen -> print(data, screen));
        }
    }

    private void print(PersonalData data, Screen screen) {
        screen.table(
                "DOCUMENT, FIELD, VALUE",
                data.documents().stream()
                        .flatMap(document -> Stream.concat(
                                rows(document.number(), "buyer", Json.object(document.buyer())),
                                rows(document.number(), "details", Json.object(document.details()))))
                        .distinct());
        if (!data.deliveries().isEmpty()) {
            screen.blank();
            screen.line("These stored deliveries hold whatever the shop sent:");
            data.deliveries()
                    .forEach(key -> screen.line("  "
                            + shop().command("body " + DeliveryCommand.shortened(key) + " --order " + data.orderId())));
        }
    }

    private static Stream<List<String>> rows(String document, String field, JsonNode value) {
        return value.isString()
                ? Stream.of(List.of(document, field, value.asString()))
                : value.propertyStream()
                        .flatMap(inner -> rows(document, field + "." + inner.getKey(), inner.getValue()));
    }
}

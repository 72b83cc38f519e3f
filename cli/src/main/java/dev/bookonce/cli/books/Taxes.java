package dev.bookonce.cli.books;

import static dev.bookonce.client.Words.amount;

import dev.bookonce.contract.json.Json;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A document's taxes as a tax return wants them, with what was sold untaxed as a row of its own. */
final class Taxes {
    private Taxes() {}

    static Stream<JsonNode> of(JsonNode document) {
        return Stream.concat(document.path("taxes").valueStream(), untaxed(document).stream());
    }

    private static Optional<JsonNode> untaxed(JsonNode document) {
        return document.path("lines")
                .valueStream()
                .filter(line -> line.path("taxes").isEmpty())
                .map(line -> amount(line, "net"))
                .reduce(BigDecimal::add)
                .filter(net -> net.signum() != 0)
                .map(net -> Json.object()
                        .put("title", "No tax")
                        .put("net", net.toPlainString())
                        .put("amount", BigDecimal.ZERO.setScale(net.scale()).toPlainString()));
    }
}

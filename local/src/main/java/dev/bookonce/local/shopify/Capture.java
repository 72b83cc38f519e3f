package dev.bookonce.local.shopify;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.InvoiceOn;
import dev.bookonce.runtime.Http;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * An order that went wrong, as a file that a test replays. See CONTRIBUTING.md.
 *
 * @param expected what the trial made of it; whoever mends the fault puts the right result here
 * @param replies Shopify's, in turn, with no personal data and no free text
 */
public record Capture(
        Instant at, Instant bookFrom, InvoiceOn invoiceOn, String orderId, Result expected, List<Reply> replies) {
    public record Result(
            OrderStatus status, List<String> holds, BigDecimal bookedTotal, BigDecimal tax, BigDecimal payments) {}

    /** @param query the name of the query that it answers */
    public record Reply(String query, JsonNode body) {
        public static String queryOf(Http.Request request) {
            return Json.MAPPER
                    .readTree(Words.text(request.body()))
                    .path("query")
                    .asString("")
                    .replaceFirst("(?s)query (\\w+).*", "$1");
        }
    }
}

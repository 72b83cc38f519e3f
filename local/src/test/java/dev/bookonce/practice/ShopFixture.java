package dev.bookonce.practice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.admin.AdminApi;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A shop on a clock that moves only when told, seen through its API. */
abstract class ShopFixture {
    static final JsonMapper JSON = JsonMapper.shared();
    static final Instant START = Instant.parse("2026-03-01T12:00:00Z");

    private Instant now = START.plusMillis(250);

    final Clock clock = new Clock() {
        @Override
        public Instant instant() {
            return now;
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            throw new UnsupportedOperationException();
        }
    };

    final PracticeShopify shop = new PracticeShopify(clock);

    void pass(Duration time) {
        now = now.plus(time);
    }

    Reply post(String token, String query, Map<String, ?> variables) {
        return shop.handle(
                "POST",
                AdminApi.GRAPHQL_PATH,
                Map.of("x-shopify-access-token", token),
                JSON.writeValueAsBytes(Map.of("query", query, "variables", variables)));
    }

    JsonNode ask(String query, Map<String, ?> variables) {
        return JSON.readTree(post(shop.accessToken(), query, variables).body());
    }

    JsonNode ask(String query) {
        return ask(query, Map.of());
    }

    JsonNode replyAbout(PracticeOrder order, String fields) {
        return ask("query($id: ID!) { order(id: $id) { " + fields + " } }", Map.of("id", order.gid()));
    }

    JsonNode read(PracticeOrder order, String fields) {
        JsonNode reply = replyAbout(order, fields);
        assertThat(reply.get("errors")).isNull();
        return reply.at("/data/order");
    }

    String field(PracticeOrder order, String name) {
        return read(order, name).get(name).asString();
    }

    String total(PracticeOrder order) {
        return read(order, "currentTotalPriceSet { presentmentMoney { amount } }")
                .findValue("amount")
                .asString();
    }

    /** One string to an agreement, such as {@code REFUND: RETURN PRODUCT -25.0}. */
    List<String> ledger(PracticeOrder order) {
        JsonNode agreements = read(
                order,
                "agreements(first: 20) { nodes { reason sales(first: 20) { nodes { actionType lineType totalAmount { presentmentMoney { amount } } } } } }");
        return agreements
                .at("/agreements/nodes")
                .valueStream()
                .map(agreement -> agreement
                        .at("/sales/nodes")
                        .valueStream()
                        .map(sale -> sale.get("actionType").asString() + " "
                                + sale.get("lineType").asString() + " "
                                + sale.findValue("amount").asString())
                        .collect(
                                Collectors.joining(", ", agreement.get("reason").asString() + ": ", "")))
                .toList();
    }

    static String errorCode(JsonNode reply) {
        return reply.at("/errors/0/extensions/code").asString("");
    }
}

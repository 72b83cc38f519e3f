package dev.bookonce.practice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.intake.OrderFile;
import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.OrderState;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TakeInTest extends ShopFixture {
    private static final String SMALL = """
            {"id": 7, "financial_status": "paid", "line_items": [{"id": 1, "sku": "MUG", "quantity": 2, "price": "25.00"}]}""";

    @Test
    void aSmallFileIsAPaidOrder() {
        PracticeOrder order = takeIn("\uFEFF" + SMALL + "\r\n");

        assertThat(ledger(order)).containsExactly("ORDER: ORDER PRODUCT 50.0");
        assertThat(order.account().paid()).isEqualTo("50.00");
        assertThat(field(order, "createdAt")).isEqualTo("2026-03-01T12:00:00Z");
        assertThat(shop.webhooks().drain()).isEmpty();
    }

    @Test
    void aDiscountAndTaxOnTheWholeOrderAreSpreadOverItsLines() {
        PracticeOrder order = takeIn("""
                {"id": 7, "total_discounts": "20.00", "total_tax": 8, "total_price": "88.00",
                 "line_items": [{"title": "A", "quantity": 1, "price": 75}, {"title": "B", "quantity": 1, "price": 25.0}]}""");

        assertThat(ledger(order)).containsExactly("ORDER: ORDER PRODUCT 66.0, ORDER PRODUCT 22.0");
    }

    @Test
    void aTotalThatDoesNotAddUpIsReportedAsItIs() {
        assertThat(total(takeIn(with("\"current_total_price\": \"49.00\"")))).isEqualTo("49.0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"note\": null",
                "\"fulfillments\": [{}]",
                "\"cancelled_at\": \"2026-03-01T12:00:00Z\"",
                "\"refunds\": [{\"transactions\": [{\"amount\": 5}]}]"
            })
    void theSameFileAgainChangesNothing(String fields) {
        OrderState first = takeIn(with(fields)).state();
        pass(Duration.ofHours(1));

        assertThat(takeIn(with(fields)).state()).isEqualTo(first);
    }

    @Test
    void aLaterVersionAddsToTheLedgerAndAnOlderOneIsIgnored() {
        String older = with("\"updated_at\": \"2026-02-01T10:00:00-05:00\"");
        Agreement placement = takeIn(older).state().agreements().get(0);

        takeIn(with("""
                "updated_at": "2026-02-02T10:00:00-05:00",
                "fulfillments": [{"id": 3, "line_items": [{"id": 1, "quantity": 2}]}],
                "refunds": [{"id": 4, "transactions": [{"id": 5, "amount": "21.00"}],
                  "refund_line_items": [{"line_item_id": 1, "quantity": 1, "restock_type": "return"}]}]"""));
        PracticeOrder order = takeIn(older);

        assertThat(order.state().agreements()).startsWith(placement);
        assertThat(ledger(order)).endsWith("REFUND: RETURN PRODUCT -25.0, RETURN ADJUSTMENT 4.0");
        assertThat(field(order, "updatedAt")).isEqualTo("2026-02-02T15:00:00Z");
        assertThat(order.account().paid()).isEqualTo("50.00");
        assertThat(order.account().onHand()).containsExactly(entry("MUG", -1));
    }

    @Test
    void keptFilesRebuildTheSameOrderAfterARestart() {
        List<OrderFile> kept = new ArrayList<>();
        shop.keepFilesWith(kept::add);
        takeIn(SMALL);
        takeIn(SMALL);
        pass(Duration.ofHours(1));
        OrderState before = takeIn(with("\"note\": \"Later\"")).state();
        pass(Duration.ofDays(1));

        var restarted = new PracticeShopify(clock);
        kept.forEach(restarted::takeIn);

        assertThat(kept).hasSize(2);
        assertThat(restarted.order("7").state()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            not json                                                      | not JSON
            []                                                            | "id" is missing
            {"id": 7}                                                     | "line_items" is missing
            {"id": 18446744073709551616}                                  | "id" must be
            {"id": 7, "line_items": [{"sku": "A", "quantity": 1}]}        | "line_items[0].price" is missing
            {"id": 7, "line_items": [{"price": 1, "quantity": 1}]}        | "line_items[0].title" is missing
            {"id": 7, "line_items": [{"price": "1,50", "quantity": 1}]}   | "line_items[0].price" must be
            {"id": 7, "line_items": [{"price": 1e999999, "quantity": 1}]} | "line_items[0].price" must be
            {"id": 7, "currency": "DOLLAR"}                               | "currency" must be
            {"id": 7, "created_at": "yesterday"}                          | "created_at" must be
            """)
    void aFileThatIsNotAnOrderIsRefusedByField(String file, String message) {
        assertThatThrownBy(() -> takeIn(file))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theServerTakesFilesFromWhoeverHasTheToken() throws Exception {
        try (var server = ShopServer.start(shop, 0)) {
            assertThat(send(server, "wrong", SMALL).statusCode()).isEqualTo(401);
            assertThat(send(server, shop.accessToken(), "{}").statusCode()).isEqualTo(422);
            assertThat(send(server, shop.accessToken(), SMALL).body()).isEqualTo("{\"id\":\"7\"}");
        }
        assertThat(total(shop.order("7"))).isEqualTo("50.0");
    }

    private static HttpResponse<String> send(ShopServer server, String token, String body) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(server.url().resolve("/practice/orders"))
                .header("X-Shopify-Access-Token", token)
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        return HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
    }

    private static String with(String fields) {
        return "{" + fields + ", " + SMALL.substring(1);
    }

    private PracticeOrder takeIn(String json) {
        return shop.takeIn(json.getBytes(UTF_8));
    }
}

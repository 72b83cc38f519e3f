package dev.bookonce.practice;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.shopify.admin.AdminApi;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PagingTest extends ShopFixture {
    private static final String ORDERS = """
            query($query: String, $after: String) {
              page: orders(first: 100, query: $query, sortKey: UPDATED_AT, after: $after) {
                nodes { id } pageInfo { hasNextPage endCursor } } }""";

    @Test
    void everyLineOfALargeOrderIsServedOnce() {
        PracticeOrder order = shop.place(basket(IntStream.range(0, 1000)
                .mapToObj(i -> item("SKU-" + i, 1, "1.00"))
                .toList()));

        List<String> ids = all("""
                query($id: ID!, $after: String) { order(id: $id) {
                  page: lineItems(first: 250, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } } } }""", Map.of("id", order.gid()));

        assertThat(ids).hasSize(1000).doesNotHaveDuplicates();
        assertThat(shop.api().calls()).hasSize(4);
    }

    @Test
    void aPageOver250OrAMadeUpCursorIsRefused() {
        assertThat(errorCode(ask("{ orders(first: 251) { nodes { id } } }"))).isEqualTo("BAD_REQUEST");
        assertThat(errorCode(ask("{ orders(first: 1, after: \"abc\") { nodes { id } } }")))
                .isEqualTo("BAD_REQUEST");
    }

    @Test
    void ordersOfOneSecondPageInUnsignedIdOrder() {
        PracticeOrder last = shop.place(basket(item("A", 1, "1.00")).id("18446744073709551615"));
        IntStream.range(0, 300).forEach(i -> shop.place(item("A", 1, "1.00")));

        assertThat(orders("")).hasSize(301).doesNotHaveDuplicates().endsWith(last.gid());
    }

    @Test
    void termsAreJoinedAndAMisspeltOneMatchesEverything() {
        PracticeOrder first = shop.place(item("A", 1, "1.00"));
        pass(Duration.ofMinutes(1));
        PracticeOrder second = shop.place(item("A", 1, "1.00"));
        pass(Duration.ofMinutes(1));
        first.pay();

        assertThat(orders("updated_at:>='2026-03-01T12:01:00Z'")).containsExactly(second.gid(), first.gid());
        assertThat(orders("updated_at:>='2026-03-01T20:01:00+08:00' AND updated_at:<'2026-03-01T12:02:00Z'"))
                .containsExactly(second.gid());
        assertThat(orders("created_at:>='2026-03-01T12:00:01Z'")).containsExactly(second.gid());
        assertThat(orders("update_at:>='2030-01-01T00:00:00Z'")).hasSize(2);
    }

    @Test
    void pagingStopsAt25000AndCountingAtItsLimit() {
        shop.webhooks().subscriptions().removeAll();
        IntStream.range(0, 25_001).forEach(i -> shop.place(item("A", 1, "1.00")));

        assertThat(orders("")).hasSize(25_000);
        assertThat(shop.api().calls()).last().extracting(AdminApi.Call::outcome).isEqualTo("BAD_REQUEST");
        assertThat(ask("{ ordersCount { count precision } }").at("/data/ordersCount"))
                .hasToString("{\"count\":10000,\"precision\":\"AT_LEAST\"}");
        assertThat(ask("{ ordersCount(limit: null) { count } }")
                        .findValue("count")
                        .asInt())
                .isEqualTo(25_001);
    }

    @Test
    void theIndexCanTrailADirectRead() {
        PracticeOrder order = shop.searchLag(Duration.ofSeconds(60)).place(item("A", 1, "1.00"));
        pass(Duration.ofSeconds(59));
        assertThat(orders("")).isEmpty();
        assertThat(total(order)).isEqualTo("1.0");

        pass(Duration.ofSeconds(1));

        assertThat(orders("")).containsExactly(order.gid());
    }

    @Test
    void aReadCanTrailTheOrder() {
        PracticeOrder order = shop.place(item("A", 1, "1.00")).pay();

        assertThat(field(order.lagReads(1), "displayFinancialStatus")).isEqualTo("PENDING");
        assertThat(read(order.lagReads(2), "id").isNull()).isTrue();
        assertThat(field(order.catchUp(), "displayFinancialStatus")).isEqualTo("PAID");
    }

    @Test
    void anOldOrderReadsLikeADeletedOneWithoutReadAllOrders() {
        PracticeOrder old = shop.place(item("A", 1, "1.00"));
        pass(Duration.ofDays(61));
        PracticeOrder deleted = shop.place(item("A", 1, "1.00"));
        deleted.delete();
        assertThat(orders("")).containsExactly(old.gid());

        shop.access().withdrawScope("read_all_orders");

        assertThat(orders("")).isEmpty();
        assertThat(read(old, "id").isNull()).isTrue();
        assertThat(read(deleted, "id").isNull()).isTrue();
    }

    private List<String> orders(String query) {
        return all(ORDERS, Map.of("query", query));
    }

    /** Reads to the last page or the first error. */
    private List<String> all(String query, Map<String, String> given) {
        Map<String, String> variables = new HashMap<>(given);
        List<String> ids = new ArrayList<>();
        for (int pages = 0; pages < 300; pages++) {
            JsonNode page = ask(query, variables).path("data").findPath("page");
            ids.addAll(page.findValuesAsString("id"));
            if (!page.at("/pageInfo/hasNextPage").asBoolean(false)) {
                break;
            }
            variables.put("after", page.at("/pageInfo/endCursor").asString());
        }
        return ids;
    }
}

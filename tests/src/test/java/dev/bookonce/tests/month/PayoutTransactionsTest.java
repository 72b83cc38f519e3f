package dev.bookonce.tests.month;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.client.Resource;
import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.state.PaymentsAccount.Status;
import dev.bookonce.support.Words;
import dev.bookonce.tests.world.ShopBooks;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A chargeback can be followed to its order, and a payment to its payout. */
class PayoutTransactionsTest extends InAMonth {
    private static List<String> shown(JsonNode page) {
        return page.path("items")
                .valueStream()
                .map(item -> fields(item, "kind", "orderName", "amount", "fee"))
                .toList();
    }

    private List<String> exported(String month) {
        return bookonce("export", "payout-transactions", "--month", month, "--json")
                .ok()
                .lines()
                .map(line ->
                        fields(Json.MAPPER.readTree(line), "date", "payoutDate", "kind", "orderName", "amount", "fee"))
                .toList();
    }

    @Test
    void bothWaysInTheApiAndTheCommand() {
        PracticeOrder order = sell("100.00");
        String first = payOut();
        sell("50.00");
        shop.payments().chargeback(order, "40.00");
        String second = payOut();

        assertThat(shown(books.get("/payouts/" + second + "/transactions")))
                .containsExactlyInAnyOrder("dispute #1001 -40.00 15.00", "charge #1002 50.00 1.75");
        assertThat(books.get("/orders/" + order.id() + "/payout-transactions").path("items"))
                .map(item -> fields(item, "kind", "fee", "payoutId"))
                .containsExactly("charge 3.20 " + first, "dispute 15.00 " + second);
        assertThat(bookonce("order", "1001").lines())
                .contains("chargeback | 2026-11-01 | USD | -40.00 | 15.00 | " + second + " | 2026-11-01");
        assertThat(bookonce("payout", "show", " trace" + second).lines())
                .contains("2026-11-01 | chargeback | #1001 | -40.00 | 15.00 | -55.00");
        assertThat(bookonce("payout", "show", "TRACE1").complaint(1)).contains("There is no payout TRACE1.");
    }

    @Test
    void anotherShopsOrderAndPayoutOfTheSameIdsStayApart() {
        PracticeOrder order = sell("100.00");
        PracticeShopify outlet = world.newShopify("outlet.myshopify.com");
        ShopBooks outletBooks = world.connect(outlet, settings -> {});
        assertThat(outlet.place(item("MUG", 1, "10.00")).pay().id()).isEqualTo(order.id());
        world.deliver(outlet.webhooks().drain());
        assertThat(outlet.payments().payOut()).isEqualTo(payOut());

        assertThat(shown(outletBooks.get("/orders/" + order.id() + "/payout-transactions")))
                .containsExactly("charge #1001 10.00 0.59");
    }

    @Test
    void theExportHasEachInTheMonthThatItIsBookedInAndNoFeeTwice() {
        on("11-29");
        sell("100.00");
        on("12-01");
        String failing = payOut();
        shop.payments().mark(failing, Status.FAILED);
        on("12-02");
        payOut();

        assertThat(exported("2026-11")).containsExactly("2026-11-29 2026-12-01 charge #1001 100.00 3.20");
        assertThat(exported("2026-12")).containsExactly("2026-12-02 2026-12-02 other #1001 96.80 0.00");
    }

    @Test
    void aClosedMonthsExportStaysAndALatePayoutKeepsItsOwnDay() {
        sell("100.00");
        on("11-28");
        String id = shop.payments().schedulePayout();
        on("12-02");
        force("11-30").ok();
        shop.payments().mark(id, Status.PAID);
        world.sweep();

        assertThat(exported("2026-11")).isEmpty();
        assertThat(exported("2026-12")).containsExactly("2026-12-01 2026-11-28 charge #1001 100.00 3.20");
        assertThat(bookonce("report", "--month", "2026-12").ok()).contains("2026-12-01 (of 2026-11-28)");
    }

    @Test
    void everyPageSizeGivesEachOnce() {
        for (int count : List.of(3, 1260, 2)) {
            IntStream.range(0, count).forEach(i -> shop.payments().add("SHIPPING_LABEL", "-" + (i + 1)));
            payOut();
        }
        String large = shop.payments().payouts().get(1).id();

        for (int limit : List.of(250, 333, 1000)) {
            assertThat(Resource.pages(
                                    after -> books.get("/payouts/" + large + "/transactions?limit=" + limit + "&after="
                                            + Words.text(after)),
                                    page -> page.path("next").stringValue(null))
                            .flatMap(page -> shown(page).stream()))
                    .hasSize(1260)
                    .doesNotHaveDuplicates();
        }
        assertThat(exported("2026-11")).hasSize(1265);
        assertThat(books.call("GET", "/payouts/" + large + "/transactions?after=x", "")
                        .status())
                .isEqualTo(400);
    }
}

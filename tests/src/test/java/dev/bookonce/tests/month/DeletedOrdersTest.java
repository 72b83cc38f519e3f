package dev.bookonce.tests.month;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** An order that is deleted with something left to book stays before a person, and keeps its month open. */
class DeletedOrdersTest extends InAMonth {
    private PracticeOrder paidByPayPal() {
        PracticeOrder order = shop.place(item("MUG", 2, "10.00")).pay("20.00", "paypal");
        sync();
        return order;
    }

    private void deleteAndEndTheMonth(PracticeOrder order) {
        sync();
        world.pass(Duration.ofMinutes(20));
        order.delete();
        sync();
        on("12-02");
        world.sweep();
    }

    private void assertHeldUntilDismissed(PracticeOrder order, String cause) {
        assertThat(fields(books.order(order), "status", "deleted")).isEqualTo("held true");
        assertThat(books.order(order).path("reason").asString()).contains("deleted in Shopify", cause);
        assertThat(close("11-30").status()).isEqualTo(409);

        books.resolve(order, books.holdKeys(order).get(0), "dismiss").ok();
        sync();

        assertThat(fields(books.order(order), "status", "deleted")).isEqualTo("skipped true");
        close("11-30").ok();
    }

    @Test
    void oneWhoseCreditNoteWaitedForItsSalesIsHeld() {
        PracticeOrder order = paidByPayPal();
        order.refund(refund -> refund.units("MUG", 1).through("paypal"))
                .misbehave()
                .misstateTotalBy("1.00");

        deleteAndEndTheMonth(order);

        assertThat(books.documents()).containsExactly("INV-000001 20.00");
        assertThat(books.payments()).contains("refund 10.00");
        assertHeldUntilDismissed(order, "Its sales add up to USD 10.00");
    }

    @Test
    void oneWithADepositAndNoInvoiceIsHeld() {
        PracticeOrder order = shop.place(item("MUG", 2, "10.00")).pay("5.00", "paypal");

        deleteAndEndTheMonth(order);

        assertHeldUntilDismissed(order, "there is no invoice");
    }

    @Test
    void oneWhoseBooksWereFinishedNeedsNobody() {
        PracticeOrder order = paidByPayPal();

        deleteAndEndTheMonth(order);

        assertThat(fields(books.order(order), "status", "deleted")).isEqualTo("skipped true");
        close("11-30").ok();
    }
}

package dev.bookonce.tests.books;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.InAWorld;
import dev.bookonce.tests.world.Lambdas;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SettlingHoldsTest extends InAWorld {
    private static final String INVOICE = "INV-000001 100.00";
    private PracticeOrder order;

    @BeforeEach
    void placeAndPay() {
        order = shop.place(item("MUG", 2, "50.00")).pay();
        step(() -> {});
    }

    @Test
    void bothOfTwoHoldsAreShownAndSettlingOneLeavesTheOther() {
        step(this::failARefund);
        step(() -> order.misbehave().addUnknownSale("900.00").touch());
        List<String> keys = books.holdKeys(order);
        assertThat(books.get("/orders?status=held").at("/items/0/holds").findValuesAsString("kind"))
                .containsExactly("refund-failed", "unknown-sale");

        assertThat(books.resolve(order, keys.get(0), "dismiss")
                        .ok()
                        .path("status")
                        .asString())
                .isEqualTo("held");
        world.process();
        assertThat(books.holdKeys(order)).containsExactly(keys.get(1));

        settle("book");
        assertThat(books.documents()).containsExactly(INVOICE, "INV-000002 900.00");
        assertThat(books.status(order)).isEqualTo("booked");
    }

    @Test
    void aFormForAHoldThatHasClearedSettlesNothing() {
        step(this::failARefund);
        String seen = books.holdKeys(order).get(0);
        step(() -> order.refundAmount("50.00"));
        step(() -> order.misbehave().addUnknownSale("900.00").touch());

        ApiReply reply = books.resolve(order, seen, "dismiss");

        assertThat(reply.status()).isEqualTo(409);
        assertThat(books.order(order).path("settlements")).isEmpty();
        assertThat(books.holdKeys(order)).singleElement().asString().startsWith("unknown-sale:");
    }

    @Test
    void aSecondFormIsToldWhoSettledTheHoldAndHow() {
        step(() -> order.misbehave().addUnknownSale("900.00").touch());
        String key = books.holdKeys(order).get(0);
        settle("dismiss");

        ApiReply reply = books.resolve(order, key, "book");

        assertThat(reply.status()).isEqualTo(409);
        assertThat(reply.body()).contains("'dismiss'", Lambdas.CALLER);
        assertThat(books.documents()).containsExactly(INVOICE);
    }

    @Test
    void aRequestThatNamesNoHoldIsRefused() {
        step(this::failARefund);
        ApiReply reply = books.call("POST", "/orders/" + order.id() + "/resolve", "{\"reason\": \"Seen\"}");

        assertThat(reply.status()).isEqualTo(400);
        assertThat(books.status(order)).isEqualTo("held");
    }

    @Test
    void aFailedRefundCannotBeBooked() {
        step(this::failARefund);

        assertThat(choices()).singleElement().asString().startsWith("dismiss").endsWith("This issues no document now.");
        assertThat(books.resolve(order, books.holdKeys(order).get(0), "book").status())
                .isEqualTo(400);
    }

    @Test
    void aLostDisputeIsNamedAndTheShopIsNotToldToPayAgain() {
        step(this::failARefund);
        step(() -> order.openChargeback().loseChargeback().touch());

        assertThat(advice())
                .contains(order.state().disputes().get(0).id(), "Do not pay")
                .doesNotContain("Refund that amount");
    }

    @Test
    void aCancelledOrderWithAnOpenDisputeIsNotToBeRefundedUntilThatIsDecided() {
        step(() -> order.cancelWithoutRefund().openChargeback());
        world.pass(Duration.ofDays(4));
        world.sweep();
        assertThat(advice()).contains("is open").doesNotContain("Refund it");

        step(() -> order.winChargeback().touch());
        assertThat(advice()).startsWith("Refund it");
    }

    @Test
    void aHoldOnTheWholeLedgerIsAnotherOnceTheOrderHasChanged() {
        step(() -> order.misbehave().misstateTotalBy("1.00"));
        world.pass(Duration.ofHours(2));
        world.sweep();
        String seen = books.holdKeys(order).get(0);
        step(() -> order.refund("MUG", 1));

        assertThat(books.resolve(order, seen, "dismiss").status()).isEqualTo(409);
    }

    @Test
    void whatWasBookedByHandBeforeTheOrderFellDueIsNotInvoicedWhenItDoes() {
        order = shop.place(item("CAP", 1, "10.00"));
        step(() -> order.misbehave().misstateTotalBy("1.00"));
        world.pass(Duration.ofHours(2));
        world.sweep();
        settle("dismiss");

        step(() -> order.edit(edit -> edit.add(item("PEN", 1, "3.00"))).pay());

        assertThat(books.documents()).containsExactly(INVOICE, "INV-000002 3.00");
    }

    private void failARefund() {
        order.refund(refund -> refund.units("MUG", 1).pending()).failRefund();
    }

    private void step(Runnable change) {
        world.pass(Duration.ofMinutes(1));
        change.run();
        sync();
    }

    private void settle(String action) {
        world.pass(Duration.ofMinutes(1));
        books.resolve(order, books.holdKeys(order).get(0), action).ok();
        world.process();
    }

    private List<String> choices() {
        return books.order(order)
                .at("/holds/0/actions")
                .valueStream()
                .map(choice -> fields(choice, "action", "description"))
                .toList();
    }

    private String advice() {
        return books.order(order).at("/holds/0/nextStep").asString();
    }
}

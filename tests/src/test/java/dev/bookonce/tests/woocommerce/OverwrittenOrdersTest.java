package dev.bookonce.tests.woocommerce;

import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

/** What is made of a shop that shows an order only as it is now, and not always truly. */
class OverwrittenOrdersTest extends InARecordedShop {
    private final Step paid = Step.of("partial-refunds", 1);

    @ParameterizedTest
    @CsvSource({"checkout-draft", "cancelled-unpaid", "failed-then-paid"})
    void anOrderThatTheShopHasNotTakenBooksNothing(String life) {
        configure(settings -> settings.put("invoiceOn", "created"));
        play(Step.of(life, 1));

        assertThat(books.feed()).isEmpty();
        assertThat(status()).isEqualTo("skipped");
    }

    @Test
    void aBankTransferReservesAtOnceAndIsInvoicedWhenItIsPaid() {
        deliver(Step.of("bank-transfer", 1));
        assertThat(List.of(documents(), payments(), stock())).containsExactly("", "", "MUG 1 0");

        deliver(Step.of("bank-transfer", 2));
        assertThat(fields(books.data("payment.recorded").get(0), "gateway", "amount", "manual"))
                .isEqualTo("bacs 20.71 true");
    }

    @Test
    void failingAfterPaymentIsHeldAsAPossibleChargeback() {
        play("failed-then-paid");
        assertThat(order().path("reason").asString()).contains("chargeback");
        world.pass(Duration.ofDays(3));
        world.sweep();

        assertThat(fields(hold(), "reason", "nextStep"))
                .contains("may be a chargeback")
                .doesNotContain("Refund it");
    }

    @Test
    void cancellingAnUnpaidOrderReversesItAndRevivingItSellsItAgain() {
        configure(settings -> settings.put("invoiceOn", "created"));
        play("cancelled-bank-transfer");
        assertThat(List.of(documents(), stock())).containsExactly("20.71/3.31 -20.71/3.31", "");
        assertThat(faults()).isEmpty();

        settle(Step.of("cancelled-bank-transfer", 1).at("12:39:00"));

        assertThat(List.of(documents(), stock())).containsExactly("20.71/3.31 -20.71/3.31 20.71/3.31", "MUG 1 0");
        assertThat(faults()).isEmpty();
    }

    @Test
    void aRevivedOrderIsNotInvoicedUntilItIsPaid() {
        play("cancelled-bank-transfer");
        settle(Step.of("cancelled-bank-transfer", 1).at("12:38:00"));
        assertThat(List.of(documents(), stock())).containsExactly("", "MUG 1 0");

        settle(Step.of("cancelled-bank-transfer", 1)
                .at("12:39:00")
                .with(order -> order.put("status", "processing").put("date_paid_gmt", "2027-01-02T12:39:00")));

        assertThat(List.of(documents(), payments())).containsExactly("20.71/3.31", "20.71");
    }

    @Test
    void anEditThatIsMadeUndoneAndMadeAgainIsBookedEachTime() {
        settle(Step.of("edited-by-api", 1));
        settle(Step.of("edited-by-api", 2));
        settle(Step.of("edited-by-api", 1).at("12:36:00"));
        settle(Step.of("edited-by-api", 2).at("12:37:00"));

        assertThat(documents()).isEqualTo("50.46/8.06 21.39/1.40 -21.39/1.40 21.39/1.40");
        assertThat(faults()).isEmpty();
    }

    @Test
    void aLineThatIsGivenAnotherProductMovesTheStockOfBoth() {
        play(paid);
        settle(paid.at("12:36:00")
                .with(order -> ((ObjectNode) order.at("/line_items/0"))
                        .put("product_id", 15)
                        .put("sku", "PEN")
                        .put("name", "Pen")));

        assertThat(stock()).isEqualTo("BOOK 1 0, PEN 3 0");
        assertThat(faults()).isEmpty();
    }

    @Test
    void stockFollowsAnEditAndACancellationOfACompletedOrder() {
        Consumer<ObjectNode> completed =
                order -> order.put("status", "completed").put("date_completed_gmt", "2027-01-02T12:34:55");
        settle(Step.of("edited-after-payment", 1).with(completed));
        settle(Step.of("edited-after-payment", 7).with(completed));
        assertThat(stock()).isEqualTo("MUG 0 -2, PEN 0 -2");
        assertThat(faults()).isEmpty();

        settle(Step.of("edited-after-payment", 7)
                .with(completed)
                .withStatus("cancelled")
                .at("12:38:00"));
        assertThat(stock()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"processing, MUG 2 0", "on-hold, MUG 0 -2"})
    void aCompletedOrderHasYetToShipOnlyIfItIsSetBackToProcessing(String status, String stock) {
        Step completed = Step.of("refund-deleted", 1)
                .with(order -> order.put("status", "completed").put("date_completed_gmt", "2027-01-02T12:35:00"))
                .at("12:35:00");
        settle(completed);
        settle(completed.withStatus(status).at("12:36:00"));

        assertBooks(List.of("35.58/5.68", "35.58", stock, "booked"));

        settle(completed
                .with(order -> order.put("date_completed_gmt", "2027-01-02T12:37:00"))
                .at("12:37:00"));

        assertBooks(List.of("35.58/5.68", "35.58", "MUG 0 -2", "booked"));
    }

    @Test
    void completingAnOrderMakesItDueThoughNothingIsLeftToShip() {
        configure(settings -> settings.put("invoiceOn", "fulfilled"));
        settle(Step.of("refund-deleted", 2).with(order -> {
            ObjectNode course = ((ObjectNode) order.at("/line_items/0"))
                    .put("quantity", 1)
                    .put("total", "12.5")
                    .deepCopy();
            order.withArray("line_items")
                    .add(course.put("id", 90)
                            .put("product_id", 21)
                            .put("name", "Course")
                            .set("taxes", Json.MAPPER.createArrayNode()));
            ((ObjectNode) order.at("/line_items/0/taxes/0")).put("total", "2.375");
            order.put("total", "33.21")
                    .put("total_tax", "3.31")
                    .put("status", "completed")
                    .put("date_completed_gmt", "2027-01-02T12:34:50")
                    .put("date_modified_gmt", "2027-01-02T12:34:50");
        }));

        assertThat(documents()).isEqualTo("18.33/0.93");
    }

    @Test
    void aHalfEditedOrderWaitsAndIsHeldOnlyAfterAnHour() {
        play(Step.of("edited-after-payment", 1));
        settle(Step.of("edited-after-payment", 3));
        assertThat(List.of(documents(), stock(), status()))
                .containsExactly("71.85/9.46", "BOOK 1 0, MUG 3 0", "waiting");

        world.pass(Duration.ofHours(1));
        world.sweep();
        assertThat(fields(hold(), "kind", "reason")).startsWith("unbalanced Its lines add up to EUR 74.11");

        play(Step.of("edited-after-payment", 7));
        assertThat(List.of(documents(), status())).containsExactly("71.85/9.46 -36.27/3.78 2.69/0.43", "booked");
    }

    @Test
    void anOrderWithoutItsTaxLinesIsNotBelieved() {
        settle(paid.with(order -> order.putArray("tax_lines")));
        assertThat(books.feed()).isEmpty();

        sweepOver(paid);
        assertThat(books.issued().get(0).findValuesAsString("rate")).contains("0.19", "0.07");
    }

    /** As a plugin for gift cards leaves it. */
    @ParameterizedTest
    @CsvSource({"book, 71.85/9.46", "dismiss, ''"})
    void aTotalThatStaysBelowItsLinesIsForAPerson(String action, String documents) {
        settle(paid.with(order -> order.put("total", "21.85")));
        world.pass(Duration.ofHours(1));
        world.sweep();
        resolve(action);

        assertThat(List.of(documents(), payments(), status())).containsExactly(documents, "21.85", "booked");
        assertThat(faults()).isEmpty();
    }

    @Test
    void changingTheShopsDecimalsChangesNoDocument() {
        play(paid);
        shop.hideFromTheSweep();
        show(paid.with(order -> order.put("total", "72.000000").put("total_tax", "9.000000")));

        assertThat(faults()).isEmpty();
        assertThat(faults()).isEmpty();
        assertThat(List.of(documents(), status())).containsExactly("71.85/9.46", "booked");
    }

    @Test
    void anOrderOfAShopThatRoundsToWholeUnitsIsBookedAsStated() {
        settle(paid.with(order -> order.put("total", "72.000000").put("total_tax", "9.000000")));

        assertThat(List.of(documents(), payments())).containsExactly("72.00/9.00", "72.00");
    }

    @ParameterizedTest
    @CsvSource({"12:35:04", "12:35:06"})
    void aCachesOldReplyIssuesNoCreditNote(String modified) {
        play(Step.of("edited-by-api", 1));
        play(Step.of("edited-by-api", 2));
        show(Step.of("edited-by-api", 1).at(modified));
        readAgain();
        sweepOver(Step.of("edited-by-api", 2));

        assertThat(List.of(documents(), status())).containsExactly("50.46/8.06 21.39/1.40", "booked");
    }

    @Test
    void theReservationFollowsTheTrashAlsoByTheSweepAlone() {
        List<Step> steps = Step.of("trash-restore-delete");
        assertThat(steps.subList(0, 4).stream().map(step -> {
                    sweepOver(step);
                    return stock();
                }))
                .containsExactly("MUG 1 0", "", "MUG 1 0", "");
        assertThat(documents()).isEqualTo("20.71/3.31");
    }

    @Test
    void aPaidOrderThatIsTrashedBeforeItIsReadIsForAPerson() {
        sweepOver(Step.of("trash-restore-delete", 2));
        assertThat(fields(hold(), "kind", "reason"))
                .startsWith("deleted-unfinished")
                .contains("a payment");

        sweepOver(Step.of("trash-restore-delete", 3));
        assertThat(List.of(documents(), status())).containsExactly("20.71/3.31", "booked");
    }

    @Test
    void anotherOrderUnderTheSameIdIsNotTakenForAnEdit() {
        play(paid);
        settle(Step.of("fees", 1).asOrder("49"));
        assertThat(hold().path("kind").asString()).isEqualTo("replaced");

        resolve("dismiss");
        assertThat(List.of(documents(), status())).containsExactly("71.85/9.46", "skipped");
        assertThat(faults()).isEmpty();
    }

    @Test
    void whatHappensAfterTheCutOverToAnOlderOrderIsBooked() {
        configure(settings -> settings.put("bookFrom", "2027-01-02T12:34:27Z"));
        settle(Step.of("partial-refunds", 3));

        assertThat(List.of(documents(), payments(), stock())).containsExactly("-14.88/2.38", "-14.88", "MUG -1 0");
        assertThat(faults()).isEmpty();
    }
}

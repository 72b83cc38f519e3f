package dev.bookonce.tests.books;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.giftCard;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** When an order is invoiced, under which date and number, and what the cut-over leaves out. */
@ParameterizedClass
@EnumSource(Watching.class)
class DueCasesTest extends BooksCase {

    @Test
    void aRefundJustBeforeTheLastShipmentIsNoPartOfTheCancellationThatFollows() {
        configure(settings -> settings.put("invoiceOn", "fulfilled"));
        var order = shop.place(item("MUG", 1, "25.00"), item("CAP", 1, "10.00")).pay();
        then(() -> {
            order.refund("CAP", 1);
            world.pass(Duration.ofSeconds(1));
            order.fulfil();
            world.pass(Duration.ofSeconds(1));
            order.cancel();
        });

        assertThat(books.documents()).containsExactly("INV-000001 25.00", "CN-000001 25.00");
    }

    @Test
    void anOrderThatIsCompletedByARefundThatFailsIsInvoicedWhenThatIsMadeGood() {
        configure(settings -> settings.put("invoiceOn", "fulfilled"));
        var order = shop.place(item("MUG", 1, "25.00"), item("CAP", 1, "10.00"))
                .pay()
                .fulfil("MUG", 1);
        then(() -> order.refund(refund -> refund.units("CAP", 1).pending()), order::failRefund);
        assertThat(books.documents()).isEmpty();

        world.pass(Duration.ofDays(1));
        then(() -> order.refundAmount("10.00"));

        assertThat(books.documents()).containsExactly("INV-000001 25.00");
        assertThat(books.document("INV-000001").path("date").asString()).isEqualTo("2026-01-16");
    }

    @Test
    void authorisedIsNotPaid() {
        var order = shop.place(item("MUG", 2, "25.00"));
        then(order::authorise, () -> order.capture("20.00"));
        assertThat(books.documents()).isEmpty();

        then(order::capture);
        assertThat(books.documents()).containsExactly("INV-000001 50.00");
        assertThat(books.payments()).containsExactly("payment 20.00", "payment 30.00");
    }

    @Test
    void editsBeforePaymentAreNettedIntoTheFirstInvoice() {
        var order = shop.place(item("MUG", 2, "25.00"), item("POT", 1, "60.00"));
        then(
                order::declineCard,
                () -> order.edit(edit -> edit.remove("POT", 1).add(item("TEA", 1, "8.00"))),
                order::pay,
                order::touch);

        assertThat(books.documents()).containsExactly("INV-000001 58.00");
        assertThat(books.lines("INV-000001")).containsExactly("product MUG 2 50.00", "product TEA 1 8.00");
    }

    @Test
    void anImportedOrderThatShopifyCallsPaidIs() {
        shop.place(basket(item("MUG", 2, "25.00")).importedAsPaid());
        end();

        assertThat(books.documents()).containsExactly("INV-000001 50.00");
        assertThat(books.payments()).isEmpty();
    }

    @Test
    void aPartlyPaidOrderThatIsCancelledNeverFallsDue() {
        var order = shop.place(item("MUG", 2, "25.00"));
        then(() -> order.pay("20.00"), order::cancel);

        assertThat(books.documents()).isEmpty();
        assertThat(books.payments()).containsExactly("payment 20.00", "refund 20.00");
        assertThat(books.status(order)).isEqualTo("booked");
    }

    @Test
    void moneyKeptFromAnOrderThatNeverFellDueIsAFinding() {
        configure(settings -> settings.put("invoiceOn", "fulfilled"));
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        then(
                order::cancelWithoutRefund,
                () -> order.refund(refund -> refund.everything().paying("45.00")));

        assertThat(books.documents()).isEmpty();
        assertThat(books.status(order)).isEqualTo("booked");
        assertThat(books.order(order).at("/findings/0").asString()).contains("no invoice covers the USD 5.00");

        then(() -> order.refundAmount("5.00"));
        assertThat(books.order(order).path("findings")).isEmpty();
    }

    @Test
    void onFulfilledItWaitsForTheLastUnitAndNetsWhatCameBefore() {
        configure(settings -> settings.put("invoiceOn", "fulfilled"));
        var order = shop.place(item("MUG", 3, "25.00")).pay();
        then(() -> order.fulfil("MUG", 1), () -> order.edit(edit -> edit.remove("MUG", 1)), order::payOut);
        assertThat(books.documents()).isEmpty();

        then(order::fulfil, () -> order.refund("MUG", 1));
        assertThat(books.documents()).containsExactly("INV-000001 50.00", "CN-000001 25.00");
    }

    @Test
    void onFulfilledRefundingTheRestMakesItDue() {
        configure(settings -> settings.put("invoiceOn", "fulfilled"));
        var order = shop.place(item("MUG", 1, "25.00"), item("POT", 1, "60.00")).pay();
        then(() -> order.fulfil("MUG", 1), () -> order.refund("POT", 1));

        assertThat(books.documents()).containsExactly("INV-000001 25.00");
    }

    @Test
    void onFulfilledAPartShipmentThatWasCancelledMakesNothingDue() {
        configure(settings -> settings.put("invoiceOn", "fulfilled"));
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        then(
                () -> order.fulfil("MUG", 1),
                order::cancelFulfilment,
                () -> order.refund("MUG", 2),
                () -> order.edit(edit -> edit.add(item("TEA", 1, "8.00"))));

        assertThat(books.documents()).isEmpty();
    }

    @Test
    void onFulfilledAnOrderWithNothingToShipIsDueWhenPaid() {
        configure(settings -> settings.put("invoiceOn", "fulfilled"));
        var order = shop.place(giftCard("20.00"));
        then(order::pay);

        assertThat(books.documents()).containsExactly("INV-000001 20.00");
    }

    @Test
    void onCreatedAnUnpaidOrderIsInvoicedAndItsCancellationCredited() {
        configure(settings -> settings.put("invoiceOn", "created"));
        var order = shop.place(item("MUG", 2, "25.00"));
        then(order::cancel);

        assertThat(books.documents()).containsExactly("INV-000001 50.00", "CN-000001 50.00");
    }

    @Test
    void anInvoicedOrderIsStillCorrectedAfterTheTriggerChanges() {
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        end();
        configure(settings -> settings.put("invoiceOn", "fulfilled"));
        then(() -> order.refund("MUG", 1), order::fulfil);

        assertThat(books.documents()).containsExactly("INV-000001 50.00", "CN-000001 25.00");
    }

    @Test
    void eachSeriesHasItsPrefixAndFirstNumber() {
        configure(settings -> {
            settings.putObject("invoiceSeries").put("prefix", "RE-26-").put("first", 999_999);
            settings.putObject("creditNoteSeries").put("prefix", "GS").put("first", 40);
        });
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        then(() -> order.refund("MUG", 1), () -> order.edit(edit -> edit.add(item("TEA", 1, "8.00"))));

        assertThat(books.documents()).containsExactly("RE-26-999999 50.00", "GS000040 25.00", "RE-26-1000000 8.00");
    }

    @Test
    void aRefundAfterTheCutOverIsCreditedAndCitesNoInvoice() {
        var order = shop.place(item("MUG", 3, "25.00")).pay().fulfil("MUG", 1);
        cutOver();
        then(() -> order.refund("MUG", 1));

        assertThat(books.documents()).containsExactly("CN-000001 25.00");
        assertThat(books.document("CN-000001").path("corrects").isEmpty()).isTrue();
        assertThat(books.payments()).containsExactly("refund 25.00");
        assertThat(books.stock()).containsExactly("MUG -1 0");
        assertThat(books.status(order)).isEqualTo("booked");
    }

    @Test
    void anOlderOrderThatOnlyChangesItsNoteIsSkipped() {
        var order = shop.place(item("MUG", 3, "25.00")).pay().refund("MUG", 1);
        cutOver();
        then(() -> order.note("Hello"));

        assertThat(books.feed()).isEmpty();
        assertThat(books.status(order)).isEqualTo("skipped");
    }

    @Test
    void anOlderOrderThatIsPaidAndShippedAfterTheCutOverIsInvoiced() {
        var order = shop.place(item("MUG", 2, "25.00"));
        cutOver();
        then(order::pay, order::fulfil);

        assertThat(books.documents()).containsExactly("INV-000001 50.00");
        assertThat(books.stock()).containsExactly("MUG -2 -2");
    }

    @Test
    void movingTheCutOverForwardUnbooksNothing() {
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        end();
        cutOver();
        then(order::touch);

        assertThat(books.stock()).containsExactly("MUG 2 0");
        assertThat(books.status(order)).isEqualTo("booked");
    }

    @Test
    void movingTheCutOverBackInvoicesAnOrderThatWasAlreadyCredited() {
        Instant before = world.ports().now();
        var order = shop.place(basket(item("MUG", 3, "1.00")).currency("EUR", "1.33333"))
                .pay()
                .fulfil("MUG", 1);
        cutOver();
        then(() -> order.refund("MUG", 1));

        configure(settings -> settings.put("bookFrom", before.toString()));
        then(order::touch, () -> order.refund("MUG", 2));

        assertThat(books.issued())
                .map(data -> fields(data, "number", "shopTotal") + " " + data.path("corrects"))
                .containsExactly("CN-000001 1.33 []", "INV-000001 4.00 ", "CN-000002 2.67 [\"INV-000001\"]");
        assertThat(books.payments()).containsExactly("refund 1.00", "payment 3.00", "refund 2.00");
        assertThat(books.stock()).isEmpty();
    }

    @Test
    void aDocumentIsDatedInTheShopsZone() {
        shop.timeZone(ZoneId.of("America/Los_Angeles"));
        world.ports().clock().advanceTo("2026-01-31T23:30:00-08:00");
        shop.place(item("MUG", 1, "25.00")).pay();
        world.pass(Duration.ofDays(3));
        end();

        assertThat(books.data("invoice.*|payment.*"))
                .map(data -> fields(data, "date"))
                .containsExactly("2026-01-31", "2026-01-31");
    }

    private void cutOver() {
        world.pass(Duration.ofDays(1));
        configure(settings -> settings.put("bookFrom", world.ports().now().toString()));
    }
}

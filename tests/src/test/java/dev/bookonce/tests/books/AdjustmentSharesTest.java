package dev.bookonce.tests.books;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.GermanShop.to;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.Refunding;
import java.time.Duration;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The share of the tax that an untaxed adjustment takes. */
@ParameterizedClass
@EnumSource(Watching.class)
class AdjustmentSharesTest extends InGermany {
    @Test
    void aRefundOfAnAmountTakesItsShareOfTheTax() {
        var order = shop.place(
                        to("DE", item("MUG", 1, "119.00")).taxed("VAT", "0.19").taxesIncluded())
                .pay();
        then(() -> order.refundAmount("59.50"), () -> order.refundAmount("59.50"));

        assertThat(books.data("credit_note.*"))
                .map(note -> fields(note, "net", "tax"))
                .containsExactly("50.00 9.50", "50.00 9.50");
        assertThat(taxReturn()).containsExactly("DE shop taxed VAT 0.19 0.00 0.00");
        assertThat(report().at("/currencies/0/adjustmentTax").asString()).isEqualTo("-19.00");
    }

    @ParameterizedTest
    @CsvSource({"22.00, 20.00 2.00", "0.00, 0.00 0.00"})
    void aLineThatIsRefundedInPartReclaimsThatPartOfItsTax(String paid, String netAndTax) {
        var order = shop.place(to(
                        "DE",
                        item("MUG", 1, "100.00").taxed("VAT", "0.1"),
                        item("CAP", 1, "100.00").taxed("VAT", "0.2")))
                .pay();
        then(() -> order.refund(refund -> refund.units("MUG", 1).paying(paid)));

        assertThat(fields(books.document("CN-000001"), "net", "tax")).isEqualTo(netAndTax);
    }

    @Test
    void aLineThatEndsAnOrderAfterAnAmountLeavesZeroAtEveryRate() {
        var order = shop.place(to(
                        "DE",
                        item("MUG", 1, "100.00").taxed("VAT", "0.19"),
                        item("BOOK", 1, "100.00").taxed("VAT", "0.07")))
                .pay();
        then(() -> order.refundAmount("119.00"), () -> order.refund("BOOK", 1));

        assertThat(books.documents()).containsExactly("INV-000001 226.00", "CN-000001 119.00", "CN-000002 107.00");
        assertThat(taxReturn()).containsExactly("DE shop taxed VAT 0.07 0.00 0.00", "DE shop taxed VAT 0.19 0.00 0.00");
    }

    @Test
    void aRefundFromBeforeTheCutOverDoesNotSwellTheShareOfALaterOne() {
        var order = shop.place(to("DE", item("MUG", 1, "100.00")).taxed("VAT", "0.19"))
                .pay()
                .refundAmount("100.00");
        loseWebhooks();
        world.pass(Duration.ofMinutes(1));
        configure(settings ->
                settings.put("bookFrom", world.ports().clock().instant().toString()));
        then(() -> order.refundAmount("10.00"));

        assertThat(fields(books.document("CN-000001"), "net", "tax")).isEqualTo("8.41 1.59");
    }

    @ParameterizedTest
    @CsvSource({"true, 44.25 5.75", "false, 46.73 3.27"})
    void aShareFollowsTheOrderOfTheRefundsThoughTheFirstBePending(boolean amountFirst, String netAndTax) {
        var order = shop.place(to(
                        "DE",
                        item("MUG", 1, "100.00").taxed("VAT", "0.19"),
                        item("BOOK", 1, "100.00").taxed("VAT", "0.07")))
                .pay();
        Consumer<Refunding> amount = refund -> refund.paying("50.00");
        Consumer<Refunding> line = refund -> refund.units("MUG", 1);
        then(
                () -> order.refund((amountFirst ? amount : line).andThen(Refunding::pending)),
                () -> order.refund(amountFirst ? line : amount),
                order::completeRefund);

        assertThat(books.data("credit_note.*"))
                .map(note -> fields(note, "net", "tax"))
                .containsExactlyInAnyOrder(netAndTax, "100.00 19.00");
    }

    @Test
    void whatIsPaidBeyondALineThatHasNothingLeftFallsOnWhatStands() {
        var order = shop.place(to(
                        "DE",
                        item("MUG", 1, "100.00").taxed("VAT", "0.19"),
                        item("BOOK", 1, "10.00").taxed("VAT", "0")))
                .pay();
        then(() -> order.refund(refund -> refund.units("BOOK", 1).paying("69.50")));

        assertThat(taxReturn())
                .containsExactly("DE shop taxed VAT 0.19 50.00 9.50", "DE shop zero_rated VAT 0 0.00 0.00");
    }

    @Test
    void payingBackAnEditGivesTheAuditNothingToNote() {
        var order = shop.place(to("DE", item("MUG", 2, "50.00")).taxed("VAT", "0.19"))
                .pay();
        then(() -> order.edit(edit -> edit.remove("MUG", 1)), order::payOut);
        books.call("POST", "/audits", "").ok();
        world.sweep();

        assertThat(fields(books.get("/audits").at("/items/0"), "orders")).isEqualTo("1");
        assertThat(books.get("/audits").at("/items/0/findings")).isEmpty();
    }
}

package dev.bookonce.tests.books;

import static dev.bookonce.practice.Item.giftCard;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static dev.bookonce.tests.world.GermanShop.to;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.Basket;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Address;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** An order that is taxed anew for another address. */
@ParameterizedClass
@EnumSource(Watching.class)
class RedirectionTest extends InGermany {
    private PracticeOrder invoiced(Basket basket) {
        PracticeOrder order = shop.place(basket).pay();
        end();
        return order;
    }

    private PracticeOrder invoicedInGermany() {
        return invoiced(to("DE", item("MUG", 2, "45.00"), shipping("10.00")).taxed("MwSt", "0.19"));
    }

    private static Runnable redirect(PracticeOrder order, String country, String title, String rate) {
        return () -> order.edit(edit -> edit.redirect(Address.in(country), title, rate));
    }

    /** Such as {@code INV-000001 DE 119.00}. */
    private List<String> documents() {
        return books.issued().stream()
                .map(data -> fields(data, "number") + " "
                        + data.at("/supply/country").asString() + " " + fields(data, "total"))
                .toList();
    }

    @AfterEach
    void nothingMoreIsBookedAndTheAuditFindsNoFault() {
        List<String> before = documents();
        world.pass(Duration.ofDays(1));
        world.sweep();
        assertThat(documents()).isEqualTo(before);
        assertThat(books.get("/audits").at("/items/0/faults").asInt(-1))
                .as(books.get("/audits").toString())
                .isZero();
    }

    @Test
    void itIsReversedUnderTheFirstCountryAndInvoicedUnderTheSecond() {
        PracticeOrder order = invoicedInGermany();
        then(redirect(order, "FR", "TVA", "0.2"));

        assertThat(documents()).containsExactly("INV-000001 DE 119.00", "CN-000001 DE 119.00", "INV-000002 FR 120.00");
        assertThat(books.lines("CN-000001")).isEqualTo(books.lines("INV-000001"));
        assertThat(fields(books.document("INV-000002"), "prepaid")).isEqualTo("119.00");
        assertThat(classes()).containsExactly("oss FR 0.2 100.00 20.00");

        then(order::pay, () -> order.refund("MUG", 1), () -> order.refundAmount("6.00"));
        assertThat(classes()).containsExactly("oss FR 0.2 50.00 10.00");
        assertThat(books.moves()).containsExactly("MUG 2 0", "MUG -1 0");
    }

    @Test
    void soItIsAtTheSameRateOnceTheSellerHasSaidWhoseThatIs() {
        PracticeOrder order = invoicedInGermany();
        then(redirect(order, "CY", "MwSt", "0.19"));
        assertThat(books.holdKeys(order)).containsExactly("whose-tax");
        assertThat(documents()).hasSize(1);

        change("{'seller': {'oss': true}}");

        assertThat(documents()).containsExactly("INV-000001 DE 119.00", "CN-000001 DE 119.00", "INV-000002 CY 119.00");
        assertThat(classes()).containsExactly("oss CY 0.19 100.00 19.00");
    }

    @Test
    void anAddressThatChangesWithNoNewTaxMovesNothingThoughADiscountFollows() {
        PracticeOrder order = invoicedInGermany();
        then(redirect(order, "DE", "MwSt", "0.19"));
        then(
                () -> order.contact(contact -> contact.withShipping(Address.in("CY"))),
                () -> order.edit(edit -> edit.discount("MUG", "10.00")));

        assertThat(documents()).containsExactly("INV-000001 DE 119.00", "CN-000001 DE 11.90");
        assertThat(classes()).containsExactly("domestic DE 0.19 90.00 17.10");
    }

    @Test
    void aLineThatIsAddedAfterSuchAChangeHasTheTaxOfTheNewPlace() {
        PracticeOrder order = invoicedInGermany();
        then(
                () -> order.contact(contact -> contact.withShipping(Address.in("FR"))),
                () -> order.edit(edit -> edit.add(item("CAP", 1, "10.00").taxed("TVA", "0.2"))));

        assertThat(classes()).containsExactly("domestic DE 0.19 100.00 19.00", "oss FR 0.2 10.00 2.00");
    }

    @Test
    void whatWasRefundedBeforeGoesAlongAndAFullRefundLeavesNothingInEitherCurrency() {
        PracticeOrder order = invoiced(to("DE", item("MUG", 3, "33.33"), giftCard("25.00"))
                .taxed("MwSt", "0.19")
                .currency("CHF", "1.0731"));
        then(
                () -> order.refund("MUG", 1),
                () -> order.refundAmount("10.00"),
                () -> order.edit(edit -> edit.redirectUntaxed(Address.in("CH"))));

        assertThat(classes()).map(row -> row.split(" ", -1)[0]).containsExactly("export", "out_of_scope");

        then(
                order::payOut,
                () -> order.refund(refund ->
                        refund.everything().paying(order.account().refundable().toPlainString())));
        assertThat(classes()).isEmpty();
    }

    @Test
    void twoRedirectionsEndUnderTheLastHoweverManyWereSeen() {
        PracticeOrder order = invoicedInGermany();
        then(redirect(order, "FR", "TVA", "0.2"), redirect(order, "IT", "IVA", "0.22"));

        assertThat(classes()).containsExactly("oss IT 0.22 100.00 22.00");
    }

    @Test
    void oneThatIsFirstSeenAfterwardsHasOnlyTheNewPlacesTax() {
        PracticeOrder order = shop.place(to("FR", item("MUG", 1, "100.00")).taxed("TVA", "0.2"))
                .pay();
        world.pass(Duration.ofMinutes(1));
        redirect(order, "IT", "IVA", "0.22").run();
        end();

        assertThat(documents()).containsExactly("INV-000001 IT 122.00");
        assertThat(classes()).containsExactly("oss IT 0.22 100.00 22.00");
    }

    @Test
    void aRefundThatIsStillPendingIsCreditedUnderTheFirstPlaceBeforeTheOrderLeavesIt() {
        PracticeOrder order = invoicedInGermany();
        then(() -> order.refund(refund -> refund.units("MUG", 1).pending()), redirect(order, "FR", "TVA", "0.2"));
        assertThat(documents()).hasSize(1);

        then(order::completeRefund);
        assertThat(documents())
                .containsExactly(
                        "INV-000001 DE 119.00", "CN-000001 DE 53.55", "CN-000002 DE 65.45", "INV-000002 FR 66.00");
    }
}

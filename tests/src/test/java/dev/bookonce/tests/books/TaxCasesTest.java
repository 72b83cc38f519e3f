package dev.bookonce.tests.books;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.giftCard;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static dev.bookonce.practice.Item.tip;
import static dev.bookonce.tests.world.GermanShop.to;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.Contact;
import dev.bookonce.practice.state.Customer;
import dev.bookonce.practice.state.Product;
import dev.bookonce.tests.world.GermanShop;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** Whose tax it is, what it was charged on, and why there is none. */
@ParameterizedClass
@EnumSource(Watching.class)
class TaxCasesTest extends InGermany {
    @Test
    void taxIsListedWhereTheGoodsGoAndInTheUsByState() {
        var texas =
                new Address("Sample Customer", null, "1 Example Street", null, "Austin", "Texas", "73301", "US", "TX");
        shop.place(to("DE", item("MUG", 1, "100.00"))
                        .contact(contact -> contact.withShipping(Address.in("FR")))
                        .taxed("TVA", "0.2"))
                .pay();
        shop.place(to("DE", item("MUG", 1, "100.00"))
                        .contact(contact -> contact.withShipping(texas))
                        .taxed("Texas State Tax", "0.0625")
                        .taxed("Austin City Tax", "0.01"))
                .pay();
        end();

        assertThat(taxReturn())
                .containsExactly(
                        "FR shop taxed TVA 0.2 100.00 20.00",
                        "US TX shop taxed Austin City Tax 0.01 100.00 1.00",
                        "US TX shop taxed Texas State Tax 0.0625 100.00 6.25");
    }

    @Test
    void aTillSaleIsSuppliedInItsStoreToItsCustomer() {
        Customer known = Customer.named("Erika Beispiel");
        shop.place(basket(item("MUG", 1, "10.00"))
                        .anonymous()
                        .checkout(sale -> sale.atTheTillOf(Address.in("AT")).by(known)))
                .pay();
        end();

        JsonNode invoice = books.document("INV-000001");
        assertThat(invoice.at("/buyer/name").asString()).isEqualTo("Erika Beispiel");
        assertThat(invoice.at("/supply/country").asString()).isEqualTo("AT");
        assertThat(fields(invoice, "channel", "customerId")).isEqualTo("pos " + known.id());
        assertThat(fields(books.data("payment.*").get(0), "orderName", "customerId"))
                .isEqualTo("#1001 " + known.id());
    }

    @Test
    void withNoShippingAddressThePickUpThenTheBillThenTheSellerTellsThePlace() {
        UnaryOperator<Contact> unshipped = contact -> contact.withShipping(null);
        shop.place(to("FR", item("MUG", 1, "1.00"))
                        .contact(unshipped)
                        .checkout(sale -> sale.pickedUpAt(Address.in("AT"))))
                .pay();
        shop.place(to("FR", item("MUG", 1, "2.00")).contact(unshipped)).pay();
        shop.place(basket(item("MUG", 1, "3.00")).anonymous()).pay();
        end();

        assertThat(taxReturn())
                .containsExactly(
                        "AT untaxed No tax 1.00 0.00", "DE untaxed No tax 3.00 0.00", "FR untaxed No tax 2.00 0.00");
    }

    @Test
    void noHandEditAndNoLaterAddressMovesThePlaceOfSupply() {
        var order = shop.place(to("FR", item("MUG", 2, "50.00")).taxed("TVA", "0.2"))
                .pay();
        sync();
        books.call("PATCH", "/documents/INV-000001", "{\"details\":{\"shippingAddress\":{\"country\":\"IT\"}}}")
                .ok();
        books.call("PATCH", "/documents/INV-000001", "{\"buyer\":{\"country\":\"ES\"}}")
                .ok();
        then(() -> order.contact(contact -> contact.withShipping(Address.in("PL"))), () -> order.refund("MUG", 1));

        assertThat(taxReturn()).containsExactly("FR shop taxed TVA 0.2 50.00 10.00");
    }

    @Test
    void whatAChannelRemitsAndWhatIsNoSaleStayOutOfTheShopsOwn() {
        shop.place(to("DE", item("MUG", 1, "100.00").taxed("Tax", "0.08"), giftCard("20.00"), tip("2.00")))
                .pay();
        shop.place(to("DE", item("MUG", 1, "100.00").taxedByChannel("Tax", "0.08")))
                .pay();
        end();

        assertThat(taxReturn())
                .containsExactly(
                        "DE shop taxed Tax 0.08 100.00 8.00",
                        "DE channel taxed Tax 0.08 100.00 8.00",
                        "DE out_of_scope Gift cards 20.00 0.00",
                        "DE out_of_scope Tips 2.00 0.00");
        assertThat(fields(report().at("/overall/0"), "net", "tax", "sales", "ownTax"))
                .isEqualTo("222.00 16.00 200.00 8.00");
    }

    @Test
    void shippingThatFollowsTwoRatesIsSplitBetweenThem() {
        shop.place(to(
                        "DE",
                        item("MUG", 1, "100.00").taxed("VAT", "0.19"),
                        item("BOOK", 1, "100.00").taxed("VAT", "0.07"),
                        shipping("10.00").taxed("VAT", "0.19", "0.95").taxed("VAT", "0.07", "0.35")))
                .pay();
        end();

        assertThat(taxReturn())
                .containsExactly("DE shop taxed VAT 0.07 105.00 7.35", "DE shop taxed VAT 0.19 105.00 19.95");
    }

    @Test
    void shippingThatFollowsUntaxedGoodsInPartIsTaxedInPart() {
        shop.place(to(
                        "FR",
                        item("MUG", 1, "100.00").taxed("VAT", "0.2"),
                        item("BOOK", 1, "100.00").taxed("VAT", "0"),
                        shipping("10.00").taxed("VAT", "0.2", "1.00").taxed("VAT", "0")))
                .pay();
        end();

        assertThat(taxReturn())
                .containsExactly("FR shop taxed VAT 0.2 105.00 21.00", "FR shop zero_rated VAT 0 105.00 0.00");
    }

    @Test
    void taxesThatStackEachKeepTheWholeBase() {
        shop.place(to("CA", item("MUG", 1, "100.00"), shipping("10.00"))
                        .taxed("GST", "0.05")
                        .taxed("QST", "0.09975"))
                .pay();
        end();

        assertThat(taxReturn())
                .containsExactly("CA shop taxed GST 0.05 110.00 5.50", "CA shop taxed QST 0.09975 110.00 10.98");
    }

    @Test
    void aTaxOnAPartOfALineHasThatPartAsItsBase() {
        shop.place(to("US", item("COAT", 1, "200.00").taxed("State", "0.0625", "1.56")))
                .pay();
        shop.place(to(
                        "CA",
                        item("MUG", 1, "100.00").taxed("GST", "0.05").taxed("QST", "0.1"),
                        item("BOOK", 1, "100.00").taxed("GST", "0.05"),
                        shipping("10.00").taxed("GST", "0.05").taxed("QST", "0.1", "0.50")))
                .pay();
        end();

        assertThat(taxReturn())
                .containsExactly(
                        "CA shop taxed GST 0.05 210.00 10.50",
                        "CA shop taxed QST 0.1 105.00 10.50",
                        "US shop taxed State 0.0625 24.96 1.56",
                        "US untaxed No tax 175.04 0.00");
    }

    @Test
    void aReverseChargeNamesTheCompanyAndKeepsItsTaxOutOfTheReturn() {
        shop.place(to("FR", item("MUG", 1, "100.00").taxed("TVA", "0.2", "0.00"))
                        .checkout(sale -> sale.by(Customer.named("A Buyer").withTaxId("OWN"))
                                .forCompany(GermanShop.FRENCH_FIRM)))
                .pay();
        end();

        assertThat(fields(books.document("INV-000001").path("buyer"), "company", "taxId"))
                .isEqualTo("Atelier Exemple SARL FR40303265045");
        assertThat(fields(books.document("INV-000001"), "companyId")).isEqualTo(GermanShop.FRENCH_FIRM.id());
        assertThat(taxReturn()).containsExactly("FR reverse_charge No tax 100.00 0.00");
    }

    @Test
    void eachLineSaysWhyItBearsNoTax() {
        shop.place(to(
                        "DE",
                        item("A", 1, "1.00").taxed("VAT", "0.19"),
                        item("B", 1, "1.00").taxed("VAT", "0"),
                        item("C", 1, "1.00").with(Product.Trait.NOT_TAXABLE),
                        item("D", 1, "1.00"),
                        giftCard("1.00")))
                .pay();
        sync();
        shop.place(to("CH", item("A", 1, "1.00"))).pay();
        end();

        assertThat(lines("INV-000001", "taxTreatment"))
                .containsExactly("taxed", "zero_rated", "exempt", "untaxed", "out_of_scope");
        assertThat(lines("INV-000002", "taxTreatment")).containsExactly("export");
    }

    @Test
    void onlyALocalizedFieldThatIsATaxNumberIsTheTaxId() {
        shop.place(basket(item("MUG", 1, "1.00"))
                        .checkout(sale -> sale.withTaxFields(Map.of(
                                "TAX_CREDENTIAL_TYPE_MX",
                                "612",
                                "TAX_CREDENTIAL_USE_MX",
                                "G03",
                                "TAX_CREDENTIAL_MX",
                                "XAXX010101000"))))
                .pay();
        shop.place(basket(item("MUG", 1, "1.00"))
                        .checkout(sale -> sale.withTaxFields(Map.of("TAX_EMAIL_IT", "pec@example.com"))))
                .pay();
        end();

        assertThat(books.issued())
                .map(invoice -> fields(invoice.path("buyer"), "taxId"))
                .containsExactlyInAnyOrder("XAXX010101000", "");
    }
}

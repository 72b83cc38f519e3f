package dev.bookonce.tests.books;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.custom;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static dev.bookonce.tests.world.GermanShop.to;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.Basket;
import dev.bookonce.practice.state.Customer;
import dev.bookonce.practice.state.Product;
import dev.bookonce.tests.world.GermanShop;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** When an order is invoiced by default, and what its entries say of the sale. */
@ParameterizedClass
@EnumSource(Watching.class)
class ParticularsTest extends InGermany {
    @Test
    void goodsSentOnTermsAreInvoicedWhenTheyLeave() {
        at("2026-11-05");
        var order = shop.place(to("DE", item("MUG", 1, "100.00")).checkout(sale -> sale.net(30)));
        then(order::fulfil, () -> at("2026-12-05"), order::pay);

        assertThat(books.issued())
                .map(invoice -> fields(invoice, "date", "suppliedOn", "paymentTerms", "dueDate", "prepaid"))
                .containsExactly("2026-11-05 2026-11-05 Net 30 2026-12-05 0.00");
    }

    @Test
    void underPaidTheyAreUninvoicedUntilThenAndAfterTwoWeeksAConcern() {
        configure(settings -> settings.put("invoiceOn", "paid"));
        at("2026-11-05");
        var order = shop.place(to("DE", item("MUG", 1, "100.00")));
        shop.place(to("DE", item("MUG", 1, "5.00")));
        then(order::fulfil);

        assertThat(books.get("/orders?status=uninvoiced").findValuesAsString("name"))
                .containsExactly("#1001");
        world.sweep();
        assertThat(books.get("").path("concerns")).isEmpty();
        assertThat(books.get("/report?from=2026-11-01&to=2026-11-30")
                        .at("/report/uninvoiced")
                        .asInt())
                .isOne();
        assertThat(books.get("/report?from=2026-10-01&to=2026-10-31")
                        .at("/report/uninvoiced")
                        .asInt())
                .isZero();
        at("2026-11-19");
        assertThat(books.get("").findValuesAsString("problem")).contains("1 order uninvoiced for 14 days or more.");
        then(order::pay);
        assertThat(books.get("/orders?status=uninvoiced").path("items")).isEmpty();
    }

    @Test
    void aDepositIsUninvoicedUntilItIsPaidBack() {
        var order = shop.place(to("DE", item("MUG", 1, "100.00")));
        then(() -> order.pay("30.00"));
        assertThat(fields(books.get(""), "uninvoiced")).isEqualTo("1");

        then(order::cancel);
        assertThat(fields(books.get(""), "uninvoiced")).isEqualTo("0");
    }

    @Test
    void settingsThatNameNoTriggerKeepTheShopsOwn() {
        configure(settings -> settings.put("invoiceOn", "paid"));
        configure(settings -> {});
        then(shop.place(to("DE", item("MUG", 1, "100.00")))::fulfil);

        assertThat(books.documents()).isEmpty();
    }

    @Test
    void aLineThatNeedsNoShippingDoesNotHoldUpTheInvoice() {
        configure(settings -> settings.put("invoiceOn", "fulfilled"));
        var order = shop.place(to(
                "DE", item("MUG", 1, "40.00"), custom("Protection", 1, "0.98").with(Product.Trait.NO_SHIPPING)));
        var download = shop.place(to("DE", custom("Pattern", 1, "5.00").with(Product.Trait.NO_SHIPPING)));
        then(() -> order.fulfil("MUG", 1), download::pay);

        assertThat(books.issued()).map(invoice -> fields(invoice, "total")).containsExactlyInAnyOrder("40.98", "5.00");
    }

    @Test
    void aStockMoveHasTheDateOfItsOwnEvent() {
        at("2026-10-30");
        var order = shop.place(to("DE", item("MUG", 2, "10.00")));
        then(() -> at("2026-11-27"), order::fulfil, () -> at("2026-12-03"), () -> order.note("Later"));

        assertThat(books.data("stock.moved").stream()
                        .flatMap(entry -> entry.path("moves")
                                .valueStream()
                                .map(move -> fields(entry, "date") + " " + fields(move, "reserved", "onHand"))))
                .containsExactly("2026-10-30 2 0", "2026-11-27 -2 0", "2026-11-27 0 -2");
    }

    @Test
    void importedHistoryGivesANoteAndNoEntryUntilSomethingHappensToIt() {
        world.pass(Duration.ofDays(1));
        var order = shop.place(to("DE", item("MUG", 2, "10.00"))
                .checkout(sale -> sale.importedFrom(Instant.parse("2024-01-15T12:00:00Z"))));
        then(order::pay, order::fulfil);
        world.pass(Duration.ofHours(2));
        books.call("POST", "/audits", "").ok();
        world.sweep();

        assertThat(books.feed()).isEmpty();
        assertThat(books.get("/audits").at("/items/0/findings"))
                .map(finding -> fields(finding, "kind", "cause"))
                .singleElement()
                .asString()
                .startsWith("note It was created in Shopify on 2026-01-16 and is dated 2024-01-15");

        then(() -> order.refund("MUG", 1), () -> order.note("Again"));
        assertThat(books.documents()).containsExactly("CN-000001 10.00");
        assertThat(books.stock()).containsExactly("MUG 0 1");
    }

    @Test
    void aPaymentThatIsStampedJustAfterItsOrderCountsAsMade() {
        configure(settings -> settings.put("invoiceOn", "created"));
        var order = shop.place(to("DE", item("MUG", 1, "10.00")));
        world.pass(Duration.ofSeconds(1));
        order.pay();
        end();

        assertThat(fields(books.document("INV-000001"), "prepaid")).isEqualTo("10.00");
    }

    @Test
    void erasureKeepsThePlaceOfSupplyAndWithTheBuyerTakesTheCustomersId() {
        configure(settings -> settings.put("eraseBuyer", true));
        var order = shop.place(to("FR", item("MUG", 2, "10.00")).checkout(sale -> sale.by(Customer.named("A Buyer"))))
                .pay();
        sync();
        shopify().webhooks().redactCustomer(order.id());
        sync();
        world.sweep();
        then(() -> order.refund("MUG", 1));

        assertThat(books.issued())
                .map(document -> fields(document.path("supply"), "country"))
                .containsExactly("FR", "FR");
        assertThat(books.feed().toString())
                .doesNotContain(Customer.named("A Buyer").id(), "Sample Customer");
    }

    @Test
    void aPaymentSaysWhatTheTillRounded() {
        shop.place(to("DE", item("MUG", 1, "10.02"))).payInCash("10.00");
        end();

        assertThat(books.data("payment.*")).singleElement().satisfies(payment -> {
            assertThat(fields(payment, "amount", "rounding")).isEqualTo("10.02 -0.02");
            assertThat(fields(payment, "reference")).isEqualTo("pay." + fields(payment, "transactionId"));
        });
    }

    @Test
    void linesHaveTheirUnitPriceAndDiscount() {
        var order = shop.place(to(
                                "DE",
                                item("MUG", 2, "48.00").discounted("19.20"),
                                shipping("10.00").discounted("10.00"))
                        .taxed("VAT", "0.19"))
                .pay();
        then(() -> order.refund("MUG", 1));

        assertThat(lines("INV-000001", "unitPrice", "discount", "net"))
                .containsExactly("48.00 19.20 76.80", "10.00 10.00 0.00");
        assertThat(lines("CN-000001", "quantity", "unitPrice", "discount", "net"))
                .containsExactly("1 48.00 9.60 38.40");
    }

    @Test
    void aForeignOrderPaidInThirdsAndRefundedInThirdsLeavesNoCentReceivable() {
        var order = shop.place(to("US", item("MUG", 3, "1.00")).currency("USD", "1.333333"));
        then(() -> order.pay("1.00"), () -> order.pay("1.00"), () -> order.pay("1.00"));
        assertThat(receivable()).isZero();

        then(() -> order.refund("MUG", 1), () -> order.refund("MUG", 1));
        assertThat(receivable()).isZero();
    }

    @Test
    void eachDocumentKeepsTheSellerAsItStood() {
        var order = shop.place(to("DE", item("MUG", 2, "10.00"))).pay();
        sync();
        configure(settings -> settings.putObject("seller")
                .put("name", "Neu GmbH")
                .put("address1", "Neuweg 1")
                .put("city", "Bonn"));
        then(() -> order.refund("MUG", 1));

        assertThat(books.issued())
                .map(document -> fields(document.path("seller"), "name", "taxId", "address1", "zip", "city", "country"))
                .containsExactly(
                        "Beispiel Keramik GmbH DE136695976 Musterstraße 12 10115 Berlin DE",
                        "Neu GmbH Neuweg 1 Bonn DE");
    }

    @Test
    void aShopThatLacksTheOptionalScopesIsBookedAndIsToldWhatThatCosts() {
        Basket basket = to("FR", item("MUG", 1, "10.00"))
                .checkout(sale -> sale.net(30).by(Customer.named("A Buyer")).forCompany(GermanShop.FRENCH_FIRM));
        shop.place(basket).pay();
        sync();
        List.of("read_customers", "read_payment_terms").forEach(shopify().access()::withdrawScope);
        shop.place(basket).pay();
        sync();
        shopify().api().forgetCalls();
        shop.place(basket).pay();
        sync();

        assertThat(shopify().api().calls())
                .singleElement()
                .satisfies(call -> assertThat(call.variables())
                        .containsEntry("customer", false)
                        .containsEntry("terms", false));
        assertThat(books.issued())
                .map(invoice -> fields(invoice, "paymentTerms", "customerId", "companyId")
                        .isEmpty())
                .containsExactly(false, true, true);
        assertThat(books.get("/check").toString())
                .contains("Without read_payment_terms, invoices have no terms and no due date.");

        shopify().access().grantScope("read_payment_terms");
        shop.place(basket).pay();
        sync();
        assertThat(fields(books.document("INV-000004"), "paymentTerms")).isEqualTo("Net 30");
    }

    @Test
    void aFileSaysAllThisToo() {
        shopify().takeIn("""
                {"id": 7, "financial_status": "paid", "source_name": "pos", "total_cash_rounding_payment_adjustment": "-0.02",
                 "retail_location": {"country_code": "US", "province_code": "TX"},
                 "customer": {"id": 8, "first_name": "Ann", "last_name": "Example"},
                 "company": {"id": 9, "name": "Example Inc", "tax_id": "12-3456789"},
                 "payment_terms": {"payment_terms_name": "Net 7", "due_in_days": 7},
                 "line_items": [{"title": "Mug", "quantity": 1, "price": "10.00",
                   "tax_lines": [{"title": "State", "rate": 0.082, "price": "0.82", "channel_liable": true}]}]}
                """.getBytes(UTF_8));
        world.sweep();

        JsonNode invoice = books.document("INV-000001");
        assertThat(fields(invoice, "channel", "customerId", "companyId", "dueDate"))
                .isEqualTo("pos 8 9 2026-01-22");
        assertThat(fields(invoice.path("buyer"), "name", "company", "taxId"))
                .isEqualTo("Ann Example Example Inc 12-3456789");
        assertThat(taxReturn()).containsExactly("US TX channel taxed State 0.082 10.00 0.82");
        assertThat(fields(books.data("payment.*").get(0), "rounding")).isEqualTo("-0.02");
    }

    private BigDecimal receivable() {
        return Stream.concat(
                        books.issued().stream()
                                .map(data -> Json.MAPPER.treeToValue(data, Document.class))
                                .map(document -> document.heading()
                                        .kind()
                                        .signed(document.figures().shopTotal())),
                        books.data("payment.*").stream()
                                .map(data -> Json.MAPPER
                                        .treeToValue(data, Payment.class)
                                        .paysOff()
                                        .negate()))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private void at(String day) {
        world.ports().clock().advanceTo(day + "T10:00:00Z");
    }
}

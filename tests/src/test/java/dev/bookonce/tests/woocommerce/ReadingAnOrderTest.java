package dev.bookonce.tests.woocommerce;

import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.json.Json;
import dev.bookonce.lambda.Features;
import dev.bookonce.tests.platforms.InAReplayedShop;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What is found in an order's fields, and in what plugins add to it. */
class ReadingAnOrderTest extends InARecordedShop {
    private final Step inDollars = Step.of("other-currency", 1);

    @Test
    void anOrderInAnotherCurrencyIsHeldUntilAPersonGivesItsRate() {
        play("other-currency");
        assertThat(fields(hold(), "kind", "nextStep")).startsWith("no-rate").contains("how many EUR one USD");
        assertThat(hold().at("/actions/0/description").asString())
                .contains("an invoice of USD 35.58 (tax 5.68) and a credit note of USD 3.00");
        assertThat(resolve("book", request -> {}).status()).isEqualTo(400);

        resolve("book", request -> request.put("rate", "0.9")).ok();

        assertThat(books.issued())
                .map(document -> fields(document, "total", "shopTotal"))
                .containsExactly("35.58 32.02", "3.00 2.70");
        assertThat(books.data("payment.recorded"))
                .map(payment -> fields(payment, "amount", "shopAmount"))
                .containsExactly("35.58 32.02", "3.00 2.70");
        assertThat(faults()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            _wcpay_multi_currency_order_exchange_rate | "1.25"
            _woocs_order_rate                         | 1.25
            _base_currency_exchange_rate              | "0.8"
            wmc_order_info                            | {"EUR": {"rate": 1, "is_main": 1}, "USD": {"rate": "1.25"}}
            """)
    void aPluginsRateIsUsed(String key, String value) {
        play(inDollars.withMeta(key, Json.MAPPER.readTree(value)));

        assertThat(books.issued())
                .map(document -> fields(document, "total", "shopTotal"))
                .containsExactly("35.58 28.46");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "", "n/a", "-1"})
    void aRateThatIsNoRateIsNotUsed(String value) {
        play(inDollars.withMeta("_woocs_order_rate", value));

        assertThat(hold().path("kind").asString()).isEqualTo("no-rate");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "_billing_vat_number",
                "_vat_number",
                "vat_number",
                "_billing_eu_vat_number",
                "billing_vat",
                "_billing_vat_id"
            })
    void aVatIdIsFoundAndMakesAnUntaxedSaleToAnotherMemberStateAReverseCharge(String key) {
        play(Step.of("card-tax-exclusive", 1).withMeta(key, "ATU12345675").with(order -> {
            Stream.of("billing", "shipping")
                    .forEach(address -> order.withObject(address)
                            .put("country", "AT")
                            .put("state", "")
                            .put("postcode", "1010"));
            order.findParents("taxes").forEach(line -> ((ObjectNode) line).putArray("taxes"));
            order.put("total", "29.90").put("total_tax", "0").putArray("tax_lines");
        }));

        JsonNode invoice = books.issued().get(0);
        assertThat(invoice.at("/buyer/taxId").asString()).isEqualTo("ATU12345675");
        assertThat(invoice.findValuesAsString("taxTreatment")).containsOnly("reverse_charge");
    }

    @Test
    void theGatewaysReferenceIsTheTransactionIdOrElseItsPlugins() {
        play(Step.of("card-tax-exclusive", 1));
        play(Step.of("fees", 1).with(order -> order.put("transaction_id", "")).withMeta("_stripe_intent_id", "pi_7"));

        assertThat(books.data("payment.recorded"))
                .map(payment -> fields(payment, "gateway", "reference"))
                .containsExactly("card ch_38", "card pi_7");
    }

    @Test
    void entitiesAreDecodedOnceAndTheBuyerIsAsStated() {
        play(Step.of("rounding-per-line", 1)
                .with(order -> order.withObject("billing").put("company", "Cut&copy &amp;lt;b&amp;gt; O&#039;Neil")));

        JsonNode invoice = books.issued().get(0);
        assertThat(invoice.at("/lines/0/title").asString()).isEqualTo("Pen & ink");
        assertThat(fields(invoice.path("buyer"), "name", "company", "province", "country"))
                .isEqualTo("Erika Müßig Cut&copy &lt;b&gt; O'Neil BE DE");
    }

    @Test
    void roundingIsSpreadOverTheLinesAndLeavesTheirPricesAlone() {
        play(Step.of("rounding-at-subtotal", 1));
        play(Step.of("rounding-at-subtotal-inclusive", 1));

        assertThat(books.issued().get(0).path("lines"))
                .map(line -> line.path("net").asString())
                .containsExactly("1.13", "2.13", "3.13", "4.90");
        assertThat(books.issued().get(1).path("lines"))
                .map(line -> line.path("total").asString())
                .containsExactly("0.00", "0.84", "1.84", "18.70", "5.83");
    }

    @Test
    void aVirtualProductBesideGoodsMovesNoStockThoughTheShopCountsIt() {
        play(Step.of("partial-refunds", 1)
                .with(order -> ((ObjectNode) order.at("/line_items/1"))
                        .put("product_id", 21)
                        .put("sku", "COURSE")
                        .put("name", "Course")));

        assertThat(stock()).isEqualTo("MUG 3 0");
        assertThat(books.issued().get(0).at("/lines/1/service").asBoolean()).isTrue();
    }

    @Test
    void aVirtualProductThatAnEditLeavesAloneBesideTheShippingMovesNoStock() {
        play(Step.of("card-tax-exclusive", 1)
                .with(order -> ((ObjectNode) order.at("/line_items/0"))
                        .put("product_id", 21)
                        .put("sku", "COURSE")
                        .put("name", "Course")));

        assertThat(stock()).isEmpty();
    }

    @Test
    void aFractionOfAUnitIsInvoicedAsOneLotAndPointedOut() {
        play(Step.of("card-tax-exclusive", 1)
                .with(order -> ((ObjectNode) order.at("/line_items/0")).put("quantity", 2.5)));

        assertThat(fields(books.issued().get(0).at("/lines/0"), "title", "quantity", "total"))
                .isEqualTo("Mug (2.5) 1 29.75");
        assertThat(order().at("/findings/0").asString()).contains("moves no stock");
    }

    @Test
    void aPluginsStatusCountsOnceTheShopHasActedOnTheOrder() {
        play(Step.of("cancelled-unpaid", 1).withStatus("quote"));
        assertThat(books.feed()).isEmpty();

        play(Step.of("cash-on-delivery", 1).withStatus("packed"));
        assertThat(stock()).isEqualTo("MUG 1 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"post.php?post=38&action=edit", "admin.php?page=wc-orders&action=edit&id=38"})
    void anOrderIsFoundByItsAddressInTheShop(String page) {
        play(Step.of("card-tax-exclusive", 1));
        var features = new Features(world.ports());

        assertThat(features.orderSearch(
                                features.shops().listed(InAReplayedShop.DOMAIN).orElseThrow())
                        .loosely("https://recorded.example/wp-admin/" + page, 5)
                        .items())
                .map(OrderView::name)
                .containsExactly("#38");
    }
}

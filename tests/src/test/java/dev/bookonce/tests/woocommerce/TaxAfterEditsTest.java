package dev.bookonce.tests.woocommerce;

import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Each rate's base and class, after what merchants do on an order's screen. The seller is German. */
class TaxAfterEditsTest extends InARecordedShop {
    /** Two mugs of 12.50 and shipping of 4.90, at 19%. */
    private final Step paid = Step.of("refund-deleted", 1);

    private final Step oneMugRefunded = Step.of("refund-deleted", 2);

    @BeforeEach
    void joinTheScheme() {
        configure(settings -> settings.putObject("seller").put("oss", true));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aNegativeFeeIsTakenOffEachRateInPart(boolean afterPayment) {
        Step mugsAndABook = Step.of("partial-refunds", 1);
        if (afterPayment) {
            play(mugsAndABook);
        }
        settle(mugsAndABook.at("12:36:00").with(order -> {
            ArrayNode taxes = order.withArray("fee_lines")
                    .addObject()
                    .put("id", 90)
                    .put("name", "Discount")
                    .put("total", "-10")
                    .putArray("taxes");
            taxes.addObject().put("id", 1).put("total", "-1.291233");
            taxes.addObject().put("id", 2).put("total", "-0.224283");
            order.put("total", "60.34").put("total_tax", "7.95");
        }));

        assertThat(standing()).containsExactly("domestic 0.07 16.83 1.18", "domestic 0.19 35.56 6.77");
        assertThat(faults()).isEmpty();
    }

    @Test
    void aRefundOfALineWithNoTaxTypedInTakesThatLinesShare() {
        play(paid);
        settle(oneMugRefunded.withRefund(refund -> {
            ObjectNode mug = ((ObjectNode) refund.at("/line_items/0"))
                    .put("quantity", 0)
                    .put("total", "-14.88")
                    .put("subtotal", "-14.88");
            mug.putArray("taxes");
        }));

        assertThat(documents()).isEqualTo("35.58/5.68 -14.88/2.38");
        assertThat(books.issued().get(1).at("/lines/0/taxShare").asString()).isEqualTo("2.38");
        assertThat(standing()).containsExactly("domestic 0.19 17.40 3.30");
        assertThat(faults()).isEmpty();

        sweepOver(Step.of("refund-deleted", 3));
        readAgain();
        world.sweep();
        resolve("book");

        assertThat(standing()).containsExactly("domestic 0.19 29.90 5.68");
    }

    @ParameterizedTest
    @CsvSource({"CY-VAT-1, oss CY", "DE-MWST-1, domestic DE"})
    void theCodeOfARateTellsWhetherItWasChargedForTheBillingAddress(String code, String owed) {
        settle(paid.with(order -> {
            order.withObject("billing").put("country", "CY");
            ((ObjectNode) order.at("/tax_lines/0")).put("rate_code", code);
        }));

        assertThat(fields(books.issued().get(0).at("/taxes/0"), "taxClass", "owedIn"))
                .isEqualTo(owed);
    }

    @ParameterizedTest
    @CsvSource({
        "US, NY, US-NY-TAX-1, NY",
        "US, NY, US-TX-TAX-1, TX",
        "US, NY, US-CA-TAX-1, CA",
        "US, NY, US-TAX-1, NY",
        "MX, JA, US-TX-TAX-1, TX",
        "MX, JA, US-CA-TAX-1, CA"
    })
    void anAmericanTaxIsInTheReturnOfTheStateThatItWasChargedFor(
            String country, String state, String code, String owedIn) {
        sellFromCalifornia();
        settle(billedToTexas(paid, country, state, code));

        assertThat(taxByState()).containsExactly("domestic US " + owedIn + " 5.68");
        assertThat(fields(books.issued().get(0).path("supply"), "country", "province"))
                .isEqualTo(country + " " + state);
    }

    @Test
    void aRefundComesOffTheStateThatWasCharged() {
        sellFromCalifornia();
        settle(billedToTexas(paid, "US", "NY", "US-TX-TAX-1"));
        settle(billedToTexas(oneMugRefunded, "US", "NY", "US-TX-TAX-1"));

        assertThat(books.issued()).hasSize(2);
        assertThat(taxByState()).containsExactly("domestic US TX 3.30");
    }

    private List<String> taxByState() {
        return books.get("/report?from=2027-01-01&to=2027-01-31")
                .at("/report/taxReturn")
                .valueStream()
                .map(row -> fields(row, "taxClass", "country", "province", "shopTax"))
                .toList();
    }

    private void sellFromCalifornia() {
        shop.moveTo("US:CA");
        world.restart();
    }

    private static Step billedToTexas(Step step, String country, String state, String code) {
        return step.with(order -> {
            order.withObject("billing").put("country", "US").put("state", "TX");
            order.withObject("shipping").put("country", country).put("state", state);
            ((ObjectNode) order.at("/tax_lines/0")).put("rate_code", code);
        });
    }

    @Test
    void aRefundOfTheTaxAloneTakesNoNet() {
        play(paid);
        settle(oneMugRefunded.withRefund(refund -> {
            ObjectNode mugs = ((ObjectNode) refund.put("amount", "4.76").at("/line_items/0"))
                    .put("quantity", 0)
                    .put("total", "0")
                    .put("subtotal", "0");
            ((ObjectNode) mugs.at("/taxes/0")).put("total", "-4.76");
        }));

        assertThat(documents()).isEqualTo("35.58/5.68 -4.76/4.76");
    }

    @ParameterizedTest
    @CsvSource({
        "AT, 20, true, 0.12 too high, oss 0.2 17.40 3.48",
        "CH, 0, true, 2.38 too low, export 17.40 0.00",
        "CH, 0, false, 2.38 too low, export 17.40 0.00"
    })
    void onlyWhatWasNotRefundedIsTaxedAnew(
            String country, int percent, boolean refundSeenFirst, String shopsTotal, String standing) {
        play(paid);
        if (refundSeenFirst) {
            play(oneMugRefunded);
        }
        settle(oneMugRefunded.at("12:36:00").with(order -> sendTo(order, country, percent)));

        assertThat(hold().path("kind").asString()).isEqualTo("retaxed-after-refund");
        assertThat(hold().path("reason").asString()).contains(shopsTotal);

        resolve("book");

        assertThat(standing()).containsExactly(standing);
        assertThat(List.of(payments(), status())).containsExactly("35.58 -14.88", "booked");
        assertThat(faults()).isEmpty();
    }

    @Test
    void aNegativeFeeLeavesUntaxedGoodsTheirSmallPartOfIt() {
        settle(paid.with(order -> {
            order.withArray("fee_lines")
                    .addObject()
                    .put("id", 89)
                    .put("name", "Deposit")
                    .put("total", "1.10")
                    .putArray("taxes");
            order.withArray("fee_lines")
                    .addObject()
                    .put("id", 90)
                    .put("name", "Discount")
                    .put("total", "-15.50")
                    .putArray("taxes")
                    .addObject()
                    .put("id", 1)
                    .put("total", "-2.8405");
            order.put("total", "18.34").put("total_tax", "2.84");
        }));

        assertThat(standing()).containsExactly("domestic 0.19 14.95 2.84", "untaxed 0.55 0.00");
    }

    @Test
    void aVatIdThatComesAfterThePaymentPutsTheSaleOnTheSalesList() {
        settle(paid.with(order -> sendTo(order, "AT", 20)));
        settle(paid.at("12:36:00")
                .withMeta("_billing_vat_number", "ATU13585627")
                .with(order -> sendTo(order, "AT", 0)));

        assertThat(documents()).isEqualTo("35.88/5.98 -35.88/5.98 29.90/0.00");
        assertThat(standing()).containsExactly("intra_eu 29.90 0.00");
        assertThat(books.issued())
                .map(document -> document.at("/buyer/taxId").asString(""))
                .containsExactly("", "", "ATU13585627");
        assertThat(faults()).isEmpty();
        assertThat(books.get("/audits").at("/items/0/findings")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"AT, 29.90/0.00 -29.90/0.00 29.90/0.00, intra_eu", "CH, 29.90/0.00, export", "DE, 29.90/0.00, untaxed"})
    void aVatIdThatChangesNoAmountHasAnOrderInvoicedAgainIfItChangesItsClass(
            String country, String documents, String taxClass) {
        Step untaxed = paid.with(order -> sendTo(order, country, 0));
        settle(untaxed);
        settle(untaxed.at("12:36:00").withMeta("_billing_vat_number", "ATU13585627"));

        assertThat(faults()).isEmpty();
        assertThat(List.of(documents(), stock(), status())).containsExactly(documents, "MUG 2 0", "booked");
        assertThat(standing()).containsExactly(taxClass + " 29.90 0.00");
    }

    @Test
    void aServiceIsInvoicedAgainWhenItsBillingAddressHasItTaxedAnew() {
        Step course = Step.of("virtual-product", 1);
        play(course);
        settle(course.at("12:38:00").with(order -> sendTo(order, "AT", 20)));

        assertThat(documents()).isEqualTo("58.31/9.31 -58.31/9.31 58.80/9.80");
        assertThat(standing()).containsExactly("oss 0.2 49.00 9.80");
        assertThat(books.issued().get(2).at("/buyer/country").asString()).isEqualTo("AT");
    }

    @Test
    void anEditThatRaisesAPriceAndLowersItsRateNeedsNobody() {
        play(paid);
        settle(paid.at("12:36:00").with(order -> {
            order.withArray("tax_lines")
                    .addObject()
                    .put("rate_id", 2)
                    .put("label", "VAT")
                    .put("rate_percent", 7);
            ObjectNode mugs = ((ObjectNode) order.at("/line_items/0"))
                    .put("subtotal", "30")
                    .put("total", "30");
            mugs.putArray("taxes").addObject().put("id", 2).put("total", "2.1");
            order.put("total", "37.93").put("total_tax", "3.03");
        }));

        assertThat(standing()).containsExactly("domestic 0.07 30.00 2.10", "domestic 0.19 4.90 0.93");
        assertThat(status()).isEqualTo("booked");
    }

    /** What the documents leave at each class and rate. */
    private List<String> standing() {
        var sums = new TreeMap<String, List<BigDecimal>>();
        for (JsonNode document : books.issued()) {
            var sign = BigDecimal.valueOf(document.path("number").asString().startsWith("INV") ? 1 : -1);
            Stream.of("taxes", "untaxed")
                    .flatMap(rows -> document.path(rows).valueStream())
                    .forEach(row -> sums.merge(
                            (row.path("taxClass").asString() + " "
                                            + row.path("rate").asString(""))
                                    .strip(),
                            Stream.of("net", "amount")
                                    .map(field -> new BigDecimal(row.path(field).asString()).multiply(sign))
                                    .toList(),
                            (one, more) -> List.of(
                                    one.get(0).add(more.get(0)), one.get(1).add(more.get(1)))));
        }
        sums.values().removeIf(row -> row.stream().allMatch(amount -> amount.signum() == 0));
        return sums.entrySet().stream()
                .map(row -> row.getKey() + " " + row.getValue().get(0) + " "
                        + row.getValue().get(1))
                .toList();
    }

    /** As Recalculate does after both addresses were changed. It leaves the refunds alone. */
    private static void sendTo(ObjectNode order, String country, int percent) {
        Stream.of("billing", "shipping")
                .forEach(address ->
                        order.withObject(address).put("country", country).put("state", ""));
        order.putArray("tax_lines")
                .addObject()
                .put("rate_id", 9)
                .put("label", "VAT")
                .put("rate_percent", percent);
        BigDecimal rate = BigDecimal.valueOf(percent, 2);
        BigDecimal net = BigDecimal.ZERO;
        for (JsonNode line : Stream.of("line_items", "shipping_lines")
                .flatMap(lines -> order.path(lines).valueStream())
                .toList()) {
            var price = new BigDecimal(line.path("total").asString());
            ((ObjectNode) line)
                    .putArray("taxes")
                    .addObject()
                    .put("id", 9)
                    .put("total", percent == 0 ? "" : price.multiply(rate).toPlainString());
            net = net.add(price);
        }
        order.put("total", net.add(net.multiply(rate)).toPlainString())
                .put("total_tax", net.multiply(rate).toPlainString());
    }
}

package dev.bookonce.tests.books;

import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.tests.histories.VatTrade;
import dev.bookonce.tests.world.GermanShop;
import dev.bookonce.tests.world.InAWorld;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** What must hold of the tax of any order. */
class TaxPropertiesTest extends InAWorld {
    private static final String NO_SALE = "No sale";
    private static final Map<String, String> REVENUE = Map.of(
            "domestic 0.19",
            "8400",
            "domestic 0.07",
            "8300",
            "oss",
            "8320",
            "foreign",
            "8338",
            "intra_eu",
            "8125",
            "reverse_charge",
            "8336",
            "export",
            "8120",
            "zero_rated",
            "8200",
            "untaxed",
            "8200");

    static LongStream seeds() {
        return LongStream.range(0, Integer.getInteger("seeds", 60));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void ratesAddUpToEachDocumentAndAFullReversalLeavesZeroInEveryClass(long seed) {
        GermanShop.move(shop);
        configure(settings ->
                settings.put("chart", "skr03").putObject("revenueAccounts").put("out_of_scope", NO_SALE));
        PracticeOrder order = VatTrade.play(seed, shop, () -> {
            world.pass(Duration.ofMinutes(1));
            if (seed % 2 == 0) {
                sync();
            }
        });
        sync();
        assertThatTheReturnAddsUpToTheAccounts();

        String rest = order.account().refundable().toPlainString();
        order.refund(refund -> (seed % 3 == 0 ? refund.everything() : refund).paying(rest));
        sync();

        List<Document> documents = books.issued().stream()
                .map(data -> Json.MAPPER.treeToValue(data, Document.class))
                .toList();
        assertThat(books.status(order)).isEqualTo("booked");
        documents.forEach(document -> assertAddsUp(document.figures()));
        assertThat(TaxTotal.netted(documents.stream()
                        .flatMap(document -> document.figures().breakdown().stream()
                                .map(row -> row.signed(document.heading().kind())))))
                .isEmpty();
        assertThat(report().path("trialBalance"))
                .filteredOn(row -> fields(row, "ownAccount").startsWith("liabilities:tax"))
                .allMatch(row -> fields(row, "closing").equals("0.00"));
        assertThatTheReturnAddsUpToTheAccounts();
    }

    /** The accounts are worked out here from the manual's table. */
    private void assertThatTheReturnAddsUpToTheAccounts() {
        var expected = new TreeMap<String, BigDecimal>();
        for (JsonNode row : report().path("taxReturn")) {
            String revenue =
                    REVENUE.getOrDefault(fields(row, "taxClass", "rate"), REVENUE.get(fields(row, "taxClass")));
            if (revenue != null) {
                expected.merge(revenue, new BigDecimal(fields(row, "shopNet")), BigDecimal::add);
            }
            if (row.hasNonNull("owedIn")) {
                expected.merge(
                        "liabilities:tax:" + fields(row, "owedIn") + ":"
                                + new BigDecimal(fields(row, "rate"))
                                        .movePointRight(2)
                                        .toPlainString(),
                        new BigDecimal(fields(row, "shopTax")),
                        BigDecimal::add);
            }
        }
        var posted = new TreeMap<String, BigDecimal>();
        for (JsonNode row : report().path("trialBalance")) {
            String own = fields(row, "ownAccount");
            if (own.matches("(revenue|liabilities:tax):.*")) {
                posted.merge(
                        own.startsWith("revenue") ? fields(row, "account") : own,
                        new BigDecimal(fields(row, "closing")).negate(),
                        BigDecimal::add);
            }
        }
        Stream.of(expected, posted).forEach(sums -> sums.values().removeIf(sum -> sum.signum() == 0));
        // An adjustment's share of a gift card leaves the card's worth alone.
        posted.remove(NO_SALE);
        assertThat(posted).isEqualTo(expected);
    }

    private JsonNode report() {
        return books.get("/report?from=2026-01-01&to=2026-12-31").path("report");
    }

    private static void assertAddsUp(Figures figures) {
        List<TaxTotal> rows = figures.breakdown();
        assertThat(rows).allMatch(row -> row.taxClass() != null);
        assertThat(TaxTotal.sum(rows, TaxTotal::net)).isEqualByComparingTo(figures.net());
        assertThat(TaxTotal.sum(rows, TaxTotal::amount)).isEqualByComparingTo(figures.tax());
        assertThat(TaxTotal.sum(rows, TaxTotal::shopAmount)).isEqualByComparingTo(figures.shopTax());
        assertThat(TaxTotal.sum(rows, TaxTotal::shopNet))
                .isEqualByComparingTo(figures.shopTotal().subtract(figures.shopTax()));
        assertThat(rows)
                .filteredOn(TaxTotal::isTax)
                .allSatisfy(row -> assertThat(row.net().multiply(row.rate()))
                        .isCloseTo(row.amount(), Assertions.within(new BigDecimal("0.05"))));
        assertThat(figures.lines())
                .allSatisfy(line -> assertThat(line.unitPrice()
                                .multiply(BigDecimal.valueOf(line.pricedUnits()))
                                .subtract(line.discount())
                                .setScale(2, RoundingMode.HALF_UP))
                        .isEqualTo(line.net()));
    }
}

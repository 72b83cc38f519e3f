package dev.bookonce.tests.books;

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
import java.util.stream.LongStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold of the tax of any order. */
class TaxPropertiesTest extends InAWorld {
    static LongStream seeds() {
        return LongStream.range(0, Integer.getInteger("seeds", 60));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void ratesAddUpToEachDocumentAndAFullReversalLeavesZeroAtEveryOne(long seed) {
        GermanShop.move(shop);
        PracticeOrder order = VatTrade.play(seed, shop, () -> {
            world.pass(Duration.ofMinutes(1));
            if (seed % 2 == 0) {
                sync();
            }
        });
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
    }

    private static void assertAddsUp(Figures figures) {
        List<TaxTotal> rows = figures.breakdown();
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

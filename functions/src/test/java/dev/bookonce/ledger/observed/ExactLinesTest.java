package dev.bookonce.ledger.observed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.support.Amounts;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** However a shop rounds, the lines come to its totals, and none is far from what the shop has stored. */
class ExactLinesTest {
    private static final BigDecimal CENT = new BigDecimal("0.01");

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void randomOrdersAreSpreadToTheirTotals(boolean pricesIncludeTax, boolean roundsEachLine) {
        var random = new Random(24);
        var exact = new ExactLines("EUR");
        for (int order = 0; order < 2000; order++) {
            List<StatedLine> lines = IntStream.range(0, 1 + random.nextInt(12))
                    .mapToObj(id -> line(id, random, pricesIncludeTax))
                    .toList();
            BigDecimal tax =
                    cents(Amounts.sum(lines.stream().map(line -> roundsEachLine ? cents(line.tax()) : line.tax())));
            BigDecimal total = pricesIncludeTax
                    ? cents(Amounts.sum(lines.stream().map(line -> line.net().add(line.tax()))))
                    : Amounts.sum(lines.stream().map(StatedLine::net)).add(tax);

            List<StatedLine> spread = exact.spreadTo(total, tax, lines);

            assertThat(Amounts.sum(spread.stream().map(StatedLine::tax))).isEqualByComparingTo(tax);
            assertThat(Amounts.sum(spread.stream().map(StatedLine::net))).isEqualByComparingTo(total.subtract(tax));
            for (int place = 0; place < lines.size(); place++) {
                StatedLine stored = lines.get(place);
                StatedLine line = spread.get(place);
                assertThat(line.tax()).isCloseTo(stored.tax(), within(CENT));
                assertThat(pricesIncludeTax ? line.net().add(line.tax()) : line.net())
                        .isEqualByComparingTo(
                                cents(pricesIncludeTax ? stored.net().add(stored.tax()) : stored.net()));
            }
        }
    }

    private static StatedLine line(int id, Random random, boolean priceIncludesTax) {
        var rate = new BigDecimal(random.nextBoolean() ? "0.19" : "0.07");
        BigDecimal price = BigDecimal.valueOf(random.nextInt(5200) - 200, 2);
        BigDecimal net = priceIncludesTax ? price.divide(BigDecimal.ONE.add(rate), 6, RoundingMode.HALF_UP) : price;
        var tax = new StatedLine.Tax(
                rate.toString(), "VAT", rate, priceIncludesTax ? price.subtract(net) : net.multiply(rate));
        return new StatedLine(
                "" + id, LineKind.PRODUCT, "Mug", null, List.of(), true, 1, net, BigDecimal.ZERO, List.of(tax), 0);
    }

    private static BigDecimal cents(BigDecimal amount) {
        return amount.setScale(2, RoundingMode.HALF_UP);
    }
}

package dev.bookonce.storefront.prestashop;

import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.support.Amounts;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The shop does not say which lines a voucher for a selection of products was for. Its percentage and its sums often do. */
final class Selection {

    /** Every choice of the lines is tried. */
    private static final int MOST_LINES = 12;

    private Selection() {}

    /** The lines of which that part comes to that net and that tax; none unless just one choice does. */
    static List<StatedLine> among(
            List<StatedLine> goods, BigDecimal part, BigDecimal net, BigDecimal tax, BigDecimal cent) {
        if (goods.size() > MOST_LINES) {
            return List.of();
        }
        List<List<StatedLine>> fitting = IntStream.range(1, 1 << goods.size())
                .mapToObj(choice -> IntStream.range(0, goods.size())
                        .filter(place -> (choice >> place & 1) == 1)
                        .mapToObj(goods::get)
                        .toList())
                .filter(lines ->
                        missedBy(lines.stream().map(StatedLine::net), part, net).compareTo(cent) <= 0)
                .filter(lines ->
                        missedBy(lines.stream().map(StatedLine::tax), part, tax).compareTo(cent) <= 0)
                .limit(2)
                .toList();
        return fitting.size() == 1 ? fitting.get(0) : List.of();
    }

    private static BigDecimal missedBy(Stream<BigDecimal> amounts, BigDecimal part, BigDecimal wanted) {
        return Amounts.sum(amounts).multiply(part).subtract(wanted).abs();
    }
}

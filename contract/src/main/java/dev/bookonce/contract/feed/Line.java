package dev.bookonce.contract.feed;

import dev.bookonce.support.Digest;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A document's line: the sales of one item, netted.
 *
 * @param quantity 0 where no units change hands, as with shipping or a discount given later
 */
public record Line(
        LineKind kind,
        String title,
        @Nullable String sku,
        int quantity,
        BigDecimal net,
        BigDecimal tax,
        BigDecimal total,
        List<TaxTotal> taxes,
        List<String> saleIds) {

    /** The lines of one document are all in its currency. */
    public static BigDecimal sum(List<Line> lines, Function<Line, BigDecimal> amount) {
        return lines.stream().map(amount).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    public Line negated() {
        var reversed = taxes.stream().map(TaxTotal::negated).toList();
        return new Line(kind, title, sku, -quantity, net.negate(), tax.negate(), total.negate(), reversed, saleIds);
    }

    String hash() {
        return Digest.of(kind, net, quantity, sku, tax, title, total);
    }
}

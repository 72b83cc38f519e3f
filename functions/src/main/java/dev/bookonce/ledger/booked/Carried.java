package dev.bookonce.ledger.booked;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Payment;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an order's next entries go on from. Each is null until there is an entry of its kind.
 *
 * @param settled what its payments less refunds have settled, in the shop's currency
 */
public record Carried(
        @Nullable TaxPosition taxes,
        @Nullable BigDecimal settled,
        @Nullable StockSpan stock) {
    public static final Carried NOTHING = new Carried(null, null, null);

    /** @param taxedAs how that document is taxed */
    public Carried plus(Document document, TaxPosition taxedAs) {
        return new Carried(
                taxedAs.with(taxedAs.route(), taxes == null ? List.of() : taxes.rows())
                        .plus(document),
                settled,
                stock);
    }

    public Carried plus(Payment payment) {
        return new Carried(taxes, requireNonNullElse(settled, BigDecimal.ZERO).add(payment.settles()), stock);
    }

    public Carried plus(StockSpan more) {
        return new Carried(taxes, settled, stock == null ? more : stock.with(more));
    }
}

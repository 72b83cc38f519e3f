package dev.bookonce.ledger.booked;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Payment;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The running state that an order's next entries build on. Each part is null until there is an entry of its kind.
 *
 * @param paidOff what its payments less refunds have paid off, in the shop's currency
 */
@RecordBuilder
public record Positions(
        @Nullable TaxPosition taxes,
        @JsonProperty("settled") @Nullable BigDecimal paidOff,
        @Nullable StockSpan stock) implements PositionsBuilder.With {
    public static final Positions NOTHING = new Positions(null, null, null);

    /** @param taxedAs how that document is taxed */
    public Positions plus(Document document, TaxPosition taxedAs) {
        return withTaxes(
                taxedAs.withRows(taxes == null ? List.of() : taxes.rows()).plus(document));
    }

    public Positions plus(Payment payment) {
        return withPaidOff(requireNonNullElse(paidOff, BigDecimal.ZERO).add(payment.paysOff()));
    }

    public Positions plus(StockSpan more) {
        return withStock(stock == null ? more : stock.with(more));
    }
}

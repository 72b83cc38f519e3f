package dev.bookonce.ledger;

import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.value.Amounts;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the merchant did to an order, with the sales that it caused, however many agreements they came in.
 *
 * @param ofReturn whether its goods come back from the customer, and so were already shipped
 */
record Change(Instant at, List<Sale> sales, @Nullable Refund refund, boolean ofReturn) {

    BigDecimal total() {
        return Amounts.sum(sales, Sale::total);
    }

    BigDecimal totalWithoutAdjustments() {
        return total().subtract(Amounts.sum(adjustments(), Sale::total));
    }

    BigDecimal paidOut() {
        return refund == null ? BigDecimal.ZERO : refund.paid();
    }

    List<Sale> adjustments() {
        return sales.stream().filter(Sale::isAdjustment).toList();
    }

    boolean isOnlyAdjustments() {
        return sales.stream().allMatch(Sale::isAdjustment);
    }

    Change with(List<Sale> otherSales) {
        return new Change(at, otherSales, refund, ofReturn);
    }

    Change plus(Change other) {
        var both = Stream.concat(sales.stream(), other.sales.stream()).toList();
        return new Change(at, both, refund, ofReturn || other.ofReturn);
    }
}

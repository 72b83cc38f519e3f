package dev.bookonce.ledger.tax;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.feed.TaxTreatment;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Some sales added up: their total with tax, and their breakdown. */
record Pool(BigDecimal total, List<TaxTotal> rows) {
    static final Pool EMPTY = new Pool(BigDecimal.ZERO, List.of());

    Pool plus(BigDecimal more, List<TaxTotal> moreRows) {
        Stream<TaxTotal> added = moreRows.stream().map(row -> row.of(row.net(), row.amount()));
        return new Pool(total.add(more), TaxTotal.netted(Stream.concat(rows.stream(), added)));
    }

    /** The breakdown of an amount in the same proportions as the pool. The pool's total must not be zero. */
    List<TaxTotal> share(BigDecimal amount) {
        List<BigDecimal> taxes =
                Shares.parts(amount, rows.stream().map(TaxTotal::amount).toList(), total);
        BigDecimal net = taxes.stream().reduce(amount, BigDecimal::subtract);
        BigDecimal ownNet = total.subtract(TaxTotal.sum(rows, TaxTotal::amount));
        List<BigDecimal> weights = rows.stream().map(TaxTotal::net).toList();
        // Where no taxes stack the bases add up to the net, and must go on doing so.
        boolean addUp = TaxTotal.sum(rows, TaxTotal::net).compareTo(ownNet) == 0;
        List<BigDecimal> bases = ownNet.signum() == 0
                ? Shares.parts(amount, weights, total)
                : addUp ? Shares.of(net, weights) : Shares.parts(net, weights, ownNet);
        return TaxTotal.netted(
                IntStream.range(0, rows.size()).mapToObj(i -> rows.get(i).of(bases.get(i), taxes.get(i))));
    }

    /** The pool as an adjustment shares in it. A channel keeps its tax, so a sale that a channel taxed counts as untaxed, at its gross. */
    Pool withoutChannelsTax() {
        List<TaxTotal> others = rows.stream()
                .filter(row -> !row.isTax() || row.taxClass() != TaxClass.CHANNEL)
                .toList();
        if (others.size() == rows.size()) {
            return this;
        }
        // Where the shop's own taxes stack, their bases come to more than the net.
        BigDecimal othersNet =
                TaxTotal.sum(others, TaxTotal::net).min(total.subtract(TaxTotal.sum(rows, TaxTotal::amount)));
        BigDecimal gross =
                total.subtract(TaxTotal.sum(others, TaxTotal::amount)).subtract(othersNet);
        TaxTotal untaxed = TaxTotal.untaxed(LineKind.ADJUSTMENT, TaxTreatment.UNTAXED, gross);
        return new Pool(total, TaxTotal.netted(Lists.plus(others, untaxed.classed(TaxClass.CHANNEL, null)).stream()));
    }

    /** Whether more has been credited at some rate than was sold at it. */
    boolean isOverdrawn() {
        return rows.stream()
                .anyMatch(row -> row.amount().signum() < 0 || row.net().signum() < 0);
    }

    List<TaxTotal> reversal() {
        return rows.stream().map(TaxTotal::negated).toList();
    }
}

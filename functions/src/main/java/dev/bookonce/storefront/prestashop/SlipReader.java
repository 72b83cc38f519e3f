package dev.bookonce.storefront.prestashop;

import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.ledger.snapshot.StatedRefund;
import dev.bookonce.support.Amounts;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Reads an order's credit slips, and what its lines count as refunded beyond them.
 *
 * @param sold by id, its lines before vouchers
 */
record SlipReader(Row order, PageOfOrders page, Map<String, StatedLine> sold, LocalTimes times, String currency) {
    private static final String DETAILS = "order_slip_details";
    private static final String LESS_VOUCHER = "1";

    /** Any slip with shipping has this type too, even if it leaves out the voucher. */
    private static final String CHOSEN_AMOUNT = "2";

    /** The shop mails a slip, and then makes its voucher. A later voucher may be for another refund of the same sum. */
    private static final Duration ONE_REFUND = Duration.ofSeconds(3);

    /** The shop rounds each slip by itself, so the last of an order can be a few cents more than is left. */
    List<StatedRefund> refunds() {
        var refunds = new ArrayList<StatedRefund>();
        BigDecimal left = order.amount("total_paid_tax_incl").max(order.amount("total_paid_real"));
        for (StatedRefund refund : page.slipsOf(order).stream()
                .map(this::refund)
                .sorted(Comparator.comparing(StatedRefund::at))
                .toList()) {
            BigDecimal over = refund.amount().subtract(left);
            boolean byRounding = over.signum() > 0 && over.compareTo(cents(refunds.size() + 1L)) <= 0;
            refunds.add(byRounding ? refund.withAmount(left) : refund);
            left = left.subtract(refund.amount());
        }
        return refunds;
    }

    List<StatedLine> withoutSlip() {
        Map<String, List<Row>> credited = page.slipsOf(order).stream()
                .flatMap(slip -> slip.associated(DETAILS).stream())
                .collect(groupingBy(detail -> detail.id("id_order_detail")));
        var lines = new ArrayList<StatedLine>();
        for (Row line : page.linesOf(order)) {
            List<Row> details = credited.getOrDefault(line.id(), List.of());
            int units = line.count("product_quantity_refunded")
                    + line.count("product_quantity_return")
                    - details.stream()
                            .mapToInt(detail -> detail.count("product_quantity"))
                            .sum();
            Function<String, BigDecimal> beyond = side -> line.amount("total_refunded_tax_" + side)
                    .subtract(sum(details, "amount_tax_" + side))
                    .max(BigDecimal.ZERO);
            if (units > 0) {
                lines.add(takenBack(line.id(), units, beyond.apply("excl"), beyond.apply("incl")));
            }
        }
        return lines;
    }

    /**
     * A slip's details are at full price. A voucher that was taken off them shows only as a gap in one of its two totals, and an amount
     * that was chosen in their place as an amount that is neither total.
     */
    private StatedRefund refund(Row slip) {
        List<Row> details = slip.associated(DETAILS);
        var lines = new ArrayList<StatedLine>();
        details.forEach(detail -> lines.add(takenBack(
                detail.id("id_order_detail"),
                detail.count("product_quantity"),
                detail.amount("amount_tax_excl"),
                detail.amount("amount_tax_incl"))));
        BigDecimal shipping = slip.amount("total_shipping_tax_incl");
        if (shipping.signum() != 0) {
            lines.add(takenBack(LineReader.SHIPPING, 0, slip.amount("total_shipping_tax_excl"), shipping));
        }
        BigDecimal tolerance = cents(1L
                + details.stream()
                        .mapToInt(detail -> detail.count("product_quantity"))
                        .sum());
        Predicate<BigDecimal> matters = difference -> difference.abs().compareTo(tolerance) > 0;
        List<BigDecimal> differences = Stream.of("excl", "incl")
                .map(side -> sum(details, "amount_tax_" + side).subtract(slip.amount("total_products_tax_" + side)))
                .toList();
        List<BigDecimal> gaps = differences.stream().filter(matters).toList();
        boolean chosen = details.isEmpty()
                ? slip.amount("amount").signum() != 0
                : Stream.of("excl", "incl")
                        .allMatch(side ->
                                matters.test(slip.amount("amount").subtract(sum(details, "amount_tax_" + side))));
        String type = slip.text("order_slip_type");
        boolean lessVoucher = LESS_VOUCHER.equals(type) || (shipping.signum() != 0 && !gaps.isEmpty());
        BigDecimal voucher = lessVoucher
                ? Collections.max(differences).setScale(tolerance.scale(), RoundingMode.HALF_DOWN)
                : Amounts.sum(gaps.stream());
        BigDecimal amount = (chosen
                        ? slip.amount("amount")
                        : sum(details, "amount_tax_incl").subtract(voucher))
                .add(shipping);
        boolean reconciled = lessVoucher
                ? !chosen && gaps.size() <= 1 && gaps.stream().allMatch(gap -> gap.signum() > 0) && amount.signum() >= 0
                : gaps.isEmpty() && (!chosen || CHOSEN_AMOUNT.equals(type));
        BigDecimal whole = sum(details, "amount_tax_incl").add(shipping);
        String doubt = reconciled
                ? voucherFor(slip, amount, lines, matters)
                        .map(code -> "Credit slip " + slip.id() + " of " + named(amount) + " was given as the voucher "
                                + code + ", and not in money.")
                        .orElse(null)
                : "The figures of credit slip " + slip.id() + " do not agree: its lines come to " + named(whole)
                        + ", and its totals say " + named(amount) + ".";
        return new StatedRefund(
                slip.id(),
                times.of(slip, "date_add"),
                reconciled ? amount : whole,
                lines,
                StatedRefund.Progress.FINISHED,
                null,
                slip.id(),
                doubt);
    }

    /** The code of a voucher that was made with the slip, for its sum with or without tax. Spending it would take that off the sales a second time. */
    private Optional<String> voucherFor(
            Row slip, BigDecimal amount, List<StatedLine> lines, Predicate<BigDecimal> matters) {
        Instant made = times.of(slip, "date_add");
        BigDecimal net = amount.add(Amounts.sum(lines.stream().map(StatedLine::tax)));
        return page.vouchersGivenFor(order).stream()
                .filter(voucher -> Stream.of(amount, net)
                        .anyMatch(sum -> !matters.test(sum.subtract(voucher.amount("reduction_amount")))))
                .filter(voucher -> lastSlipBy(times.of(voucher, "date_add")).equals(Optional.of(slip))
                        && !times.of(voucher, "date_add").isAfter(made.plus(ONE_REFUND)))
                .map(voucher -> voucher.text("code"))
                .findFirst();
    }

    private Optional<Row> lastSlipBy(Instant moment) {
        return Lists.last(page.slipsOf(order).stream()
                .filter(slip -> !times.of(slip, "date_add").isAfter(moment))
                .toList());
    }

    /** A slip outlives a line that is removed from the order. */
    private StatedLine takenBack(String id, int units, BigDecimal net, BigDecimal gross) {
        StatedLine line = sold.getOrDefault(
                id,
                new StatedLine(
                        id,
                        id.equals(LineReader.SHIPPING) ? LineKind.SHIPPING : LineKind.PRODUCT,
                        "Removed from the order",
                        null,
                        List.of(),
                        false,
                        0,
                        BigDecimal.ZERO,
                        BigDecimal.ZERO,
                        List.of(),
                        0));
        return line.withQuantity(-units)
                .withNet(net.negate())
                .withTaxes(TaxSplit.scaled(line.taxes(), net.subtract(gross)));
    }

    private BigDecimal cents(long count) {
        return Money.ZERO.writtenIn(currency).ulp().multiply(BigDecimal.valueOf(count));
    }

    private String named(BigDecimal amount) {
        return new Money(amount, currency).rounded().namedIn(currency);
    }

    private static BigDecimal sum(List<Row> rows, String field) {
        return Amounts.sum(rows.stream().map(row -> row.amount(field)));
    }
}

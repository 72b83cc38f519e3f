package dev.bookonce.storefront.prestashop;

import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.support.Amounts;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes an order's vouchers off its lines. The shop has only each voucher's sum, so its cart rule must tell which lines it is for. A rule
 * can be changed after the sale, so it counts only as far as that sum bears it out.
 */
final class Vouchers {
    /** In place of a product's id. */
    private static final String THE_CHEAPEST = "-1";

    private static final String A_SELECTION = "-2";

    private static final String THE_WHOLE_ORDER = "0";

    /** @param guess null unless the split between the tax rates is only one of several that fit; then it says which was taken */
    record Lowered(List<StatedLine> lines, @Nullable String guess) {}

    /** What is left of a voucher after its shipping and its gift. */
    private record Reduction(Row rule, BigDecimal net, BigDecimal tax) {}

    private final Row order;
    private final PageOfOrders page;
    private final TaxSplit taxes;
    private final List<StatedLine> fullPrice;

    /** By id, as the vouchers so far have left them. */
    private final Map<String, StatedLine> lines = new LinkedHashMap<>();

    Vouchers(Row order, PageOfOrders page, TaxSplit taxes, List<StatedLine> fullPrice) {
        this.order = order;
        this.page = page;
        this.taxes = taxes;
        this.fullPrice = fullPrice;
        fullPrice.forEach(line -> lines.put(line.id(), line));
    }

    /** Shipping and gifts go first, since the shop gives no reduction on what is free. */
    Lowered takenOff() {
        var reductions = new ArrayList<Reduction>();
        for (Row voucher : page.vouchersOf(order)) {
            BigDecimal net = voucher.amount("value_tax_excl");
            BigDecimal taxBefore = taxOf(lines.values());
            BigDecimal withGift = net.subtract(takeOffShipping(voucher));
            BigDecimal left = withGift.subtract(takeOffGift(voucher, withGift));
            BigDecimal tax =
                    voucher.amount("value").subtract(net).subtract(taxBefore).add(taxOf(lines.values()));
            page.ruleOf(voucher).ifPresent(rule -> reductions.add(new Reduction(rule, left, tax)));
        }
        var unreduced = new LinkedHashMap<>(lines);
        reductions.forEach(this::takeOffReduction);
        String guess = spreadTheRest();
        if (!isRounding(taxLeft(), fullPrice.size() + 1)) {
            // The rules are no longer those that the order was sold under.
            lines.putAll(unreduced);
            guess = spreadTheRest();
        }
        return new Lowered(List.copyOf(lines.values()), guess);
    }

    private BigDecimal takeOffShipping(Row voucher) {
        StatedLine shipping = lines.get(LineReader.SHIPPING);
        return shipping != null && voucher.flag("free_shipping")
                ? takeOff(List.of(shipping), List.of(shipping.net()))
                : BigDecimal.ZERO;
    }

    /** A gift is one unit of an ordinary line. */
    private BigDecimal takeOffGift(Row voucher, BigDecimal value) {
        return fullPrice.stream()
                .filter(line ->
                        line.quantity() > 0 && isTheGift(line, voucher) && covers(value, each(line, line.net())))
                .findFirst()
                .map(line -> takeOff(List.of(line), List.of(each(line, line.net()))))
                .orElse(BigDecimal.ZERO);
    }

    /** If its rule has been deleted, a voucher of just one unit's price is taken for that unit. */
    private boolean isTheGift(StatedLine line, Row voucher) {
        return page.ruleOf(voucher)
                .map(rule -> rule.findId("gift_product")
                        .map(product -> product
                                + rule.findId("gift_product_attribute")
                                        .map(id -> "-" + id)
                                        .orElse(""))
                        .filter(line.article()::contains)
                        .isPresent())
                .orElseGet(() -> isAbout(voucher.amount("value_tax_excl"), each(line, line.net()))
                        && isAbout(
                                voucher.amount("value"), each(line, line.net().add(line.tax()))));
    }

    private void takeOffReduction(Reduction reduction) {
        String target = Words.text(reduction.rule().text("reduction_product"));
        BigDecimal part = reduction.rule().amount("reduction_percent").movePointLeft(2);
        BigDecimal value = reduction.net();
        List<StatedLine> bearers = switch (target) {
            case THE_WHOLE_ORDER -> goods();
            case THE_CHEAPEST ->
                goods().stream()
                        .min(Comparator.comparing(line -> each(line, line.net().add(line.tax()))))
                        .stream()
                        .toList();
            case A_SELECTION -> Selection.among(goods(), part, value, reduction.tax(), taxes.cent());
            default ->
                goods().stream().filter(line -> line.article().contains(target)).toList();
        };
        // A percentage is taken of each line by itself, so that an edit of one line moves no other.
        List<BigDecimal> parts = bearers.stream()
                .map(line -> TaxSplit.stored(line.net().multiply(part)))
                .toList();
        if (part.signum() > 0 && isAbout(Amounts.sum(parts.stream()), value)) {
            takeOff(bearers, parts);
        } else if (!target.equals(THE_WHOLE_ORDER)
                && value.compareTo(taxes.cent()) > 0
                && covers(netOf(bearers), value)) {
            takeOff(bearers, TaxSplit.bySize(value, bearers, line -> true));
        }
    }

    /** What no rule has placed is on the goods, as far as those go. Returns the split if it is a guess, which it cannot be with two rates. */
    private @Nullable String spreadTheRest() {
        BigDecimal net = netLeft();
        if (goodsAreLowered() && isRounding(net, page.vouchersOf(order).size())) {
            return null;
        }
        List<StatedLine> bearers = covers(netOf(goods()), net) ? goods() : List.copyOf(lines.values());
        TaxSplit.Shares shares = taxes.shares(net, taxLeft(), bearers);
        lower(bearers, shares.amounts());
        var byRate = new LinkedHashMap<String, BigDecimal>();
        for (int place = 0; place < bearers.size(); place++) {
            byRate.merge(ratesOf(bearers.get(place)), shares.amounts().get(place), BigDecimal::add);
        }
        return shares.guessed() && byRate.size() > 2
                ? byRate.entrySet().stream()
                        .map(share -> share.getValue().setScale(taxes.cent().scale(), RoundingMode.HALF_UP) + " "
                                + share.getKey())
                        .collect(joining(", "))
                : null;
    }

    private static String ratesOf(StatedLine line) {
        return line.taxes().stream()
                .filter(tax -> tax.amount().signum() != 0)
                .map(tax -> tax.rate() == null ? "another rate" : Words.percent(tax.rate()))
                .reduce((one, other) -> one + " and " + other)
                .map("at "::concat)
                .orElse("untaxed");
    }

    private boolean goodsAreLowered() {
        return lines.values().stream()
                .anyMatch(line ->
                        line.kind() == LineKind.PRODUCT && line.discount().signum() != 0);
    }

    /** Returns how much it took off: nothing, if the order's own sum of vouchers leaves no room for it. */
    private BigDecimal takeOff(List<StatedLine> bearers, List<BigDecimal> shares) {
        BigDecimal before = netLeft();
        if (covers(before.add(taxes.cent()), Amounts.sum(shares.stream()))) {
            lower(bearers, shares);
        }
        return before.subtract(netLeft());
    }

    private void lower(List<StatedLine> bearers, List<BigDecimal> shares) {
        for (int place = 0; place < bearers.size(); place++) {
            BigDecimal share = shares.get(place);
            lines.computeIfPresent(
                    bearers.get(place).id(), (id, line) -> line.less(isAllOf(line, share) ? line.net() : share));
        }
    }

    /** Rounding must leave no fraction of a cent on a line that is free. */
    private boolean isAllOf(StatedLine line, BigDecimal share) {
        return share.signum() > 0 && line.net().subtract(share).abs().compareTo(taxes.cent()) < 0;
    }

    private BigDecimal netLeft() {
        return order.amount("total_discounts_tax_excl")
                .subtract(netOf(fullPrice))
                .add(netOf(lines.values()));
    }

    private BigDecimal taxLeft() {
        return order.amount("total_discounts_tax_incl")
                .subtract(order.amount("total_discounts_tax_excl"))
                .subtract(taxOf(fullPrice))
                .add(taxOf(lines.values()));
    }

    private boolean isRounding(BigDecimal amount, int roundings) {
        return amount.abs().compareTo(taxes.cent().multiply(BigDecimal.valueOf(roundings))) <= 0;
    }

    private List<StatedLine> goods() {
        return lines.values().stream()
                .filter(line -> line.kind() == LineKind.PRODUCT && line.net().signum() != 0)
                .toList();
    }

    private boolean covers(BigDecimal amount, BigDecimal other) {
        return amount.add(taxes.cent()).compareTo(other) >= 0;
    }

    private boolean isAbout(BigDecimal amount, BigDecimal other) {
        return covers(amount, other) && covers(other, amount);
    }

    private static BigDecimal each(StatedLine line, BigDecimal amount) {
        return amount.divide(BigDecimal.valueOf(Math.max(1, line.quantity())), StatedLine.PLACES, RoundingMode.HALF_UP);
    }

    private static BigDecimal netOf(Collection<StatedLine> some) {
        return Amounts.sum(some.stream().map(StatedLine::net));
    }

    private static BigDecimal taxOf(Collection<StatedLine> some) {
        return Amounts.sum(some.stream().map(StatedLine::tax));
    }
}

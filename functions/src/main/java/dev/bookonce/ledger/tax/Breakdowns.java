package dev.bookonce.ledger.tax;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.RemittedBy;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.feed.TaxTreatment;
import dev.bookonce.ledger.booked.TaxPosition;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.Agreement;
import dev.bookonce.ledger.snapshot.LineItem;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Each sale's breakdown by tax. It is the difference that the sale makes to its item's, so the sales of an item that
 * is sold and taken back in parts leave nothing at any rate.
 */
final class Breakdowns {
    private final TaxPosition position;
    private final String currency;
    private final boolean merchantOfRecord;
    private final Map<String, LineItem> lines;
    private final Map<String, List<TaxTotal>> bySale = new HashMap<>();

    /** An item after some of its sales, with the whole net as the base of each tax. */
    private record Item(BigDecimal net, Map<String, TaxTotal> taxes, List<TaxTotal> rows) {}

    Breakdowns(OrderSnapshot order, TaxPosition position) {
        this.position = position;
        currency = order.currency();
        merchantOfRecord = order.circumstances().merchantOfRecord() && !position.begunBeforeFormat3();
        lines = order.lines().stream().collect(toMap(LineItem::id, line -> line, (one, same) -> one));
        List<Agreement> agreements = order.agreements().stream()
                .sorted(Comparator.comparing(Agreement::at))
                .toList();
        boolean stack = agreements.stream()
                .limit(1)
                .flatMap(placement -> placement.sales().stream())
                .anyMatch(this::stacksTaxes);
        var items = new HashMap<String, Item>();
        for (Agreement agreement : agreements) {
            for (Sale sale : agreement.sales()) {
                if (!sale.isAdjustment() && !position.begunInFormat1()) {
                    Item before = items.getOrDefault(sale.item().key(), new Item(BigDecimal.ZERO, Map.of(), List.of()));
                    Item after = after(sale, before, stack);
                    items.put(sale.item().key(), after);
                    bySale.put(
                            sale.id(),
                            TaxTotal.netted(Stream.concat(
                                    after.rows().stream(),
                                    before.rows().stream().map(TaxTotal::negated))));
                }
            }
        }
    }

    List<TaxTotal> of(Sale sale) {
        List<TaxTotal> known = bySale.get(sale.id());
        if (known != null) {
            return known;
        }
        List<TaxTotal> whole = onTheWhole(sale);
        return whole.isEmpty()
                ? List.of(TaxTotal.untaxed(sale.item().kind(), reason(sale, List.of()), net(sale)))
                : whole;
    }

    /** What a line would be called if it had no amount to tell by, as a free one has not. */
    TaxTreatment whenFree(Sale sale) {
        List<TaxTotal> taxes = onTheWhole(sale);
        boolean rated = taxes.stream().anyMatch(tax -> tax.treatment() == TaxTreatment.TAXED);
        return rated && position.exemption() == null
                ? TaxTreatment.TAXED
                : TaxTotal.untaxed(sale.item().kind(), reason(sale, taxes), BigDecimal.ZERO)
                        .treatment();
    }

    /** What a gift card was sold for less than it is worth. Nothing for any other sale. */
    BigDecimal promotionOf(Sale sale) {
        boolean counts = sale.item().kind() == LineKind.GIFT_CARD && !position.begunBeforeFormat3();
        return (counts ? sale.discount() : Money.ZERO).writtenIn(currency);
    }

    @Nullable
    LineItem lineOf(Sale sale) {
        return sale.item().kind() == LineKind.SHIPPING
                ? null
                : lines.get(sale.item().id());
    }

    private Item after(Sale sale, Item before, boolean stack) {
        BigDecimal net = before.net().add(net(sale));
        var taxes = new LinkedHashMap<>(before.taxes());
        onTheWhole(sale).forEach(tax -> taxes.merge(tax.key(), tax, TaxTotal::plus));
        List<TaxTotal> whole =
                taxes.values().stream().map(tax -> tax.of(net, tax.amount())).toList();
        boolean charged = whole.stream().anyMatch(tax -> tax.amount().signum() != 0);
        return new Item(
                net,
                taxes,
                charged
                        ? new Bases(net, whole)
                                .rows(sale.item().kind() == LineKind.PRODUCT ? new Bases(net, whole).stack() : stack)
                        : uncharged(sale, net, whole));
    }

    /** Shopify may list a tax that it did not charge, whose base must stay out of that tax's return. */
    private List<TaxTotal> uncharged(Sale sale, BigDecimal net, List<TaxTotal> listed) {
        TaxTreatment why = reason(sale, listed);
        List<TaxTotal> roundedAway = listed.stream()
                .filter(tax ->
                        tax.rate() != null && net.multiply(tax.rate()).abs().compareTo(net.ulp()) < 0)
                .limit(1)
                .toList();
        boolean standsAsListed =
                !roundedAway.isEmpty() && (why == TaxTreatment.ZERO_RATED || why == TaxTreatment.UNTAXED);
        return standsAsListed
                ? roundedAway
                : List.of(TaxTotal.untaxed(sale.item().kind(), why, net));
    }

    private TaxTreatment reason(Sale sale, List<TaxTotal> listed) {
        boolean zeroRate =
                !listed.isEmpty() && listed.stream().allMatch(tax -> tax.treatment() == TaxTreatment.ZERO_RATED);
        return Treatments.ofUntaxed(position, lineOf(sale), zeroRate);
    }

    private boolean stacksTaxes(Sale sale) {
        return sale.item().kind() == LineKind.PRODUCT && new Bases(net(sale), onTheWhole(sale)).stack();
    }

    private List<TaxTotal> onTheWhole(Sale sale) {
        return sale.taxBreakdown().stream()
                .map(tax -> TaxTotal.tax(
                        tax.title(),
                        tax.rate(),
                        remitter(tax),
                        net(sale),
                        tax.amount().writtenIn(currency)))
                .toList();
    }

    /** Shopify need not mark a merchant of record's tax as a channel's. */
    private RemittedBy remitter(Sale.Tax tax) {
        if (position.begunInFormat1()) {
            return RemittedBy.SHOP;
        }
        return merchantOfRecord ? RemittedBy.CHANNEL : tax.remittedBy();
    }

    private BigDecimal net(Sale sale) {
        return sale.total().subtract(sale.tax()).writtenIn(currency);
    }
}

package dev.bookonce.journal;

import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.settings.Account;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Shares out a document's net, in the shop's currency, over the accounts of its lines. */
public final class NetByAccount {
    private NetByAccount() {}

    public static Account accountOf(LineKind kind) {
        return switch (kind) {
            case PRODUCT -> Account.GOODS;
            case SHIPPING -> Account.SHIPPING;
            case FEE, ADDITIONAL_FEE -> Account.FEES;
            case ADJUSTMENT, UNKNOWN -> Account.ADJUSTMENTS;
            case GIFT_CARD -> Account.GIFT_CARDS;
            case TIP -> Account.TIPS;
            case DUTY -> Account.DUTIES;
        };
    }

    /** As the document states them. They sum to its total less its tax, since the largest takes what rounding leaves. */
    public static NavigableMap<Account, BigDecimal> of(Figures figures) {
        var nets = new EnumMap<LineKind, BigDecimal>(LineKind.class);
        figures.lines().forEach(line -> nets.merge(line.kind(), line.net(), BigDecimal::add));
        List<TaxTotal> breakdown = figures.breakdown();
        var shares = new TreeMap<Account, BigDecimal>();
        for (LineKind kind : LineKind.values()) {
            BigDecimal net = nets.getOrDefault(kind, BigDecimal.ZERO);
            // What is no sale has a row of its own in the tax return, which the journal must agree with.
            BigDecimal worth = breakdown.stream()
                    .filter(row -> !row.isTax()
                            && kind.titleIfNoSale().equals(Optional.of(row.title()))
                            && row.net().compareTo(net) == 0)
                    .findFirst()
                    .map(TaxTotal::netInShopCurrency)
                    .orElseGet(() -> figures.converted(net));
            if (worth.signum() != 0) {
                shares.merge(accountOf(kind), worth, BigDecimal::add);
            }
        }
        BigDecimal left = shares.values().stream()
                .reduce(
                        figures.shopTotal().subtract(TaxTotal.sum(breakdown, TaxTotal::amountInShopCurrency)),
                        BigDecimal::subtract);
        Account largestSale = shares.entrySet().stream()
                .filter(share -> share.getKey().isWithin(new Account("revenue")))
                .max(Comparator.comparing(share -> share.getValue().abs()))
                .map(Map.Entry::getKey)
                .orElse(Account.ROUNDING);
        shares.merge(largestSale, left, BigDecimal::add);
        // A gift card is owed at its face value, whatever it was sold for.
        BigDecimal promotion = figures.converted(Line.sum(figures.lines(), Line::promotion));
        if (promotion.signum() != 0) {
            shares.merge(Account.GIFT_CARDS, promotion, BigDecimal::add);
            shares.put(Account.PROMOTIONS, promotion.negate());
        }
        return shares;
    }
}

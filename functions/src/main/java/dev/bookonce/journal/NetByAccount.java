package dev.bookonce.journal;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.RevenueKey;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Shares out a document's net, in the shop's currency, over the accounts of its lines. */
public final class NetByAccount {
    private final Document document;
    private final Figures figures;
    private final NavigableMap<Target, BigDecimal> shares = new TreeMap<>();

    /** By how much the shares fall short of the tax return's rows. A row can include more than revenue, such as a taxed duty. */
    private final Map<RevenueKey, BigDecimal> lacking = new HashMap<>();

    private record Share(
            LineKind kind, Target target, @Nullable RevenueKey sale) {}

    private NetByAccount(Document document) {
        this.document = document;
        figures = document.figures();
    }

    /** The shares, signed as on the document. They sum to its total less its tax, since the largest takes what rounding leaves. */
    public static NavigableMap<Target, BigDecimal> of(Document document) {
        var net = new NetByAccount(document);
        net.addLines();
        net.agreeWithTheReturn();
        net.addWhatIsLeft();
        net.addPromotion();
        return net.shares;
    }

    private void addLines() {
        figures.lines().stream()
                .flatMap(line -> LinePart.of(line, document))
                .collect(toMap(
                        part -> new Share(part.line().kind(), part.target(), LinePart.keyOf(part.rows(), document)),
                        LinePart::net,
                        BigDecimal::add))
                .forEach((share, net) -> {
                    BigDecimal worth = worthOf(net, share.kind());
                    add(share.target(), worth);
                    lacks(share.sale(), worth.negate());
                });
    }

    /** A line that is not a sale, such as a tip, has its own row in the tax return, and the journal must agree with that row. */
    private BigDecimal worthOf(BigDecimal net, LineKind kind) {
        return figures.breakdown().stream()
                .filter(row -> !row.isTax()
                        && kind.titleIfNoSale().equals(Optional.of(row.title()))
                        && row.net().compareTo(net) == 0)
                .findFirst()
                .map(TaxTotal::netInShopCurrency)
                .orElseGet(() -> figures.converted(net));
    }

    /** Each class and rate gets to the cent what the tax return has for it, unless taxes stack. */
    private void agreeWithTheReturn() {
        List<TaxTotal> rows = figures.breakdown();
        if (TaxTotal.sum(rows, TaxTotal::net).compareTo(figures.net()) != 0) {
            return;
        }
        rows.forEach(row -> lacks(LinePart.keyOf(List.of(row), document), row.netInShopCurrency()));
        lacking.forEach((sale, cents) -> add(
                largest(target -> sale.equals(target.sale())).orElse(new Target(Account.ADJUSTMENTS, sale)), cents));
    }

    private void lacks(@Nullable RevenueKey sale, BigDecimal worth) {
        if (sale != null) {
            lacking.merge(sale, worth, BigDecimal::add);
        }
    }

    private void addWhatIsLeft() {
        BigDecimal net =
                figures.shopTotal().subtract(TaxTotal.sum(figures.breakdown(), TaxTotal::amountInShopCurrency));
        add(
                largest(target -> target.account().isWithin(Account.REVENUE)).orElse(Target.of(Account.ROUNDING)),
                shares.values().stream().reduce(net, BigDecimal::subtract));
    }

    /** A gift card is owed at its face value, whatever it was sold for. */
    private void addPromotion() {
        BigDecimal promotion = figures.converted(Line.sum(figures.lines(), Line::promotion));
        add(Target.of(Account.GIFT_CARDS), promotion);
        add(Target.of(Account.PROMOTIONS), promotion.negate());
    }

    private Optional<Target> largest(Predicate<Target> among) {
        return shares.entrySet().stream()
                .filter(share -> among.test(share.getKey()))
                .max(Comparator.comparing(share -> share.getValue().abs()))
                .map(Map.Entry::getKey);
    }

    private void add(Target target, BigDecimal worth) {
        if (worth.signum() != 0) {
            shares.merge(target, worth, BigDecimal::add);
        }
    }
}

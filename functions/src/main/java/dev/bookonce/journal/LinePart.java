package dev.bookonce.journal;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.RevenueKey;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The part of a document's line that goes to one account and bears one set of taxes. */
public record LinePart(Line line, Target target, BigDecimal net, List<TaxTotal> rows) {
    /** A line that is split between rates has a part for each. Taxes that stack share one. */
    public static Stream<LinePart> of(Line line, Document document) {
        List<TaxTotal> rows = line.breakdown();
        boolean split = rows.size() > 1 && TaxTotal.sum(rows, TaxTotal::net).compareTo(line.net()) == 0;
        Stream<List<TaxTotal>> parts = split ? rows.stream().map(List::of) : Stream.of(rows);
        return parts.map(some -> {
            BigDecimal net = split ? some.get(0).net() : line.net();
            return new LinePart(line, target(line.kind(), some, document), net, some);
        });
    }

    /** Where taxes stack, the shop's own taxes decide the class, and the rates are added up. */
    public static @Nullable RevenueKey keyOf(List<TaxTotal> rows, Document document) {
        return rows.stream()
                .filter(row -> row.taxClass() != null)
                .min(Comparator.comparing(row -> requireNonNull(row.taxClass())))
                .map(first -> RevenueKey.of(
                        requireNonNull(first.taxClass()),
                        document.placeOf(first)
                                .filter(place ->
                                        first.taxClass() != TaxClass.REVERSE_CHARGE || place.outsideVatArea() == null)
                                .map(Supply::country)
                                .orElse(null),
                        rows.stream()
                                .flatMap(row -> Stream.ofNullable(row.rate()))
                                .reduce(BigDecimal::add)
                                .orElse(null)))
                .orElse(null);
    }

    private static Target target(LineKind kind, List<TaxTotal> rows, Document document) {
        Account account = switch (kind) {
            case PRODUCT -> Account.GOODS;
            case SHIPPING -> Account.SHIPPING;
            case FEE, ADDITIONAL_FEE -> Account.FEES;
            case ADJUSTMENT, UNKNOWN -> Account.ADJUSTMENTS;
            case GIFT_CARD -> Account.GIFT_CARDS;
            case TIP -> Account.TIPS;
            case DUTY -> Account.DUTIES;
        };
        return new Target(account, account.isWithin(Account.REVENUE) ? keyOf(rows, document) : null);
    }
}

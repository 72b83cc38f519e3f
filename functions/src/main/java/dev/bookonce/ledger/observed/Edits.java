package dev.bookonce.ledger.observed;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.ledger.booked.ObservedEvent.Entry;
import dev.bookonce.ledger.booked.ObservedEvent.Kind;
import dev.bookonce.ledger.booked.ObservedLine;
import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.ledger.snapshot.StatedOrder;
import dev.bookonce.support.Amounts;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The order's lines as they are now, less what has been observed of them, line by line and tax by tax. */
record Edits(WorkingCopy copy, StatedOrder order, ExactLines exact) {
    /** Goes by the amounts that the shop stores, since those that it works out follow its present settings. */
    boolean areAny() {
        Map<String, Entry> sold = sold();
        long linesBefore =
                copy.lines().stream().filter(line -> line.digest() != null).count();
        return linesBefore != order.lines().size()
                || !order.lines().stream().allMatch(line -> isUnchanged(line) || isOnlyGuessedAnew(line, sold))
                || !exact.areTheTotals(
                        Amounts.sum(sold.values().stream().map(Entry::total)),
                        Amounts.sum(sold.values().stream().map(Entry::tax)),
                        order);
    }

    /** The edited lines take all the rounding, since a cent on any other would need a document of its own. */
    void append(Instant at) {
        Map<String, Entry> sold = sold();
        Map<ObservedLine, StatedLine> edited = wanted(sold, line -> !isUnchanged(line));
        if (!order.platform().statesDiscountsByLine()) {
            edited = keptDiscounts(sold).leftOutOf(edited);
        }
        if (!canTakeTheRounding(sold, edited)) {
            edited = wanted(sold, line -> true);
        }
        List<StatedLine> stated = List.copyOf(edited.values());
        Iterator<StatedLine> rounded = (exact.addUp(order)
                        ? exact.spreadTo(
                                left(order.total(), sold, edited, Entry::total),
                                left(order.tax(), sold, edited, Entry::tax),
                                stated)
                        : exact.plain(stated))
                .iterator();
        var entries = new ArrayList<Entry>();
        for (ObservedLine line : edited.keySet()) {
            entries.add(copy.entryOf(rounded.next(), line));
            Optional.ofNullable(sold.get(line.id())).map(Entry::negated).ifPresent(entries::add);
        }
        copy.append(Kind.SALE, at, entries.stream());
        copy.change(observed -> observed.withGuessedDiscount(order.guessedDiscount()));
        forgetLines();
        order.lines().forEach(line -> copy.put(copy.lineOf(line).withDigest(line.digest())));
    }

    /** Sells each line anew as it is, so that the rules judge its tax again. */
    void appendRestatement(Instant at) {
        copy.append(
                Kind.SALE,
                at,
                order.lines().stream()
                        .map(line -> Entry.ofUnits(copy.lineOf(line).id(), 0))
                        .toList(),
                null,
                null);
    }

    /** Takes back all that stands, refunds included. */
    void appendVoid(Instant at) {
        Stream<Entry> standing = copy.observed().standing().stream()
                .filter(event -> event.kind() != Kind.STOCK)
                .flatMap(event -> event.entries().stream());
        copy.append(
                Kind.VOID,
                at,
                Entry.netted(standing).stream()
                        .filter(entry -> !entry.isNothing())
                        .map(Entry::negated)
                        .toList(),
                null,
                null);
        forgetLines();
    }

    /** A gift must stay free, and a line with no tax can take none. */
    private boolean canTakeTheRounding(Map<String, Entry> sold, Map<ObservedLine, StatedLine> edited) {
        boolean allFree = edited.values().stream()
                .allMatch(line -> line.quantity() > 0
                        && line.net().signum() == 0
                        && line.tax().signum() == 0);
        boolean allUntaxed =
                edited.values().stream().allMatch(line -> line.taxes().isEmpty());
        return (!allFree || left(order.total(), sold, edited, Entry::total).signum() == 0)
                && (!(allFree || allUntaxed)
                        || left(order.tax(), sold, edited, Entry::tax).signum() == 0);
    }

    /** The chosen lines of the order, and each line that it has just lost, with nothing left of it. */
    private Map<ObservedLine, StatedLine> wanted(Map<String, Entry> sold, Predicate<StatedLine> chosen) {
        var wanted = new LinkedHashMap<ObservedLine, StatedLine>();
        order.lines().stream().filter(chosen).forEach(line -> wanted.put(copy.lineOf(line), line));
        Set<ObservedLine> present = order.lines().stream().map(copy::lineOf).collect(toSet());
        for (ObservedLine line : copy.lines()) {
            if (line.digest() != null && !present.contains(line)) {
                List<StatedLine.Tax> taxes = Stream.ofNullable(sold.get(line.id()))
                        .flatMap(entry -> entry.taxes().stream())
                        .map(tax -> tax.of(BigDecimal.ZERO))
                        .toList();
                wanted.put(
                        line,
                        new StatedLine(
                                line.shopsId(),
                                line.kind(),
                                line.title(),
                                line.sku(),
                                line.article(),
                                line.needsShipping(),
                                0,
                                BigDecimal.ZERO,
                                BigDecimal.ZERO,
                                taxes,
                                0));
            }
        }
        return wanted;
    }

    /** What the lines that stay as they are leave of one of the order's totals. */
    private BigDecimal left(
            BigDecimal stated,
            Map<String, Entry> sold,
            Map<ObservedLine, StatedLine> edited,
            Function<Entry, BigDecimal> amount) {
        Set<String> ids = edited.keySet().stream().map(ObservedLine::id).collect(toSet());
        return exact.rounded(stated)
                .subtract(Amounts.sum(sold.values().stream()
                        .filter(entry -> !ids.contains(entry.line()))
                        .map(amount)));
    }

    private void forgetLines() {
        copy.lines().forEach(line -> copy.put(line.withDigest(null)));
    }

    private boolean isUnchanged(StatedLine line) {
        return line.digest().equals(copy.lineOf(line).digest());
    }

    /** A voucher's terms can be deleted after the sale, and what they told is better than a guess. */
    private boolean isOnlyGuessedAnew(StatedLine line, Map<String, Entry> sold) {
        return order.guessedDiscount() != null && keptDiscounts(sold).keepsItsPrice(copy.lineOf(line), line);
    }

    private KeptDiscounts keptDiscounts(Map<String, Entry> sold) {
        return new KeptDiscounts(sold, exact.rounded(BigDecimal.ZERO).ulp());
    }

    private Map<String, Entry> sold() {
        return copy.byLine(event -> event.kind() == Kind.SALE);
    }
}

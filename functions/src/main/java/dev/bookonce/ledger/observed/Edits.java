package dev.bookonce.ledger.observed;

import dev.bookonce.ledger.booked.ObservedEvent.Entry;
import dev.bookonce.ledger.booked.ObservedEvent.Kind;
import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.ledger.snapshot.StatedOrder;
import dev.bookonce.support.Amounts;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The order's lines as they are now, less what has been observed of them, line by line and tax by tax. */
record Edits(WorkingCopy copy, StatedOrder order, ExactLines exact) {
    /** Goes by the amounts that the shop stores, since those that it works out follow its present settings. */
    boolean areAny() {
        Collection<Entry> sold = sold().values();
        long linesBefore =
                copy.lines().stream().filter(line -> line.digest() != null).count();
        return linesBefore != order.lines().size()
                || !order.lines().stream().allMatch(this::isUnchanged)
                || !exact.areTheTotals(
                        Amounts.sum(sold.stream().map(Entry::total)),
                        Amounts.sum(sold.stream().map(Entry::tax)),
                        order);
    }

    void append(Instant at) {
        Map<String, Entry> sold = sold();
        // A line that was not edited starts from its booked amounts, so that no cent of rounding wanders onto it.
        List<StatedLine> wanted = order.lines().stream()
                .map(line -> {
                    Entry booked =
                            isUnchanged(line) ? sold.get(copy.lineOf(line).id()) : null;
                    return booked == null ? line : line.withNet(booked.net()).withTaxes(booked.taxes());
                })
                .toList();
        List<StatedLine> lines =
                exact.addUp(order) ? exact.spreadTo(order.total(), order.tax(), wanted) : exact.plain(wanted);
        Stream<Entry> before = copy.lines().stream()
                .flatMap(line -> Stream.ofNullable(sold.get(line.id())))
                .map(Entry::negated);
        copy.append(
                Kind.SALE,
                at,
                Stream.concat(lines.stream().map(line -> copy.entryOf(line, copy.lineOf(line))), before));
        forgetLines();
        order.lines().forEach(line -> copy.put(copy.lineOf(line).withDigest(line.digest())));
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

    private void forgetLines() {
        copy.lines().forEach(line -> copy.put(line.withDigest(null)));
    }

    private boolean isUnchanged(StatedLine line) {
        return line.digest().equals(copy.lineOf(line).digest());
    }

    private Map<String, Entry> sold() {
        return copy.byLine(event -> event.kind() == Kind.SALE);
    }
}

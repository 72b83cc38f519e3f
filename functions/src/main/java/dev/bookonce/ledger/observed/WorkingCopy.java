package dev.bookonce.ledger.observed;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.ledger.booked.Observed;
import dev.bookonce.ledger.booked.ObservedEvent;
import dev.bookonce.ledger.booked.ObservedEvent.Entry;
import dev.bookonce.ledger.booked.ObservedEvent.Kind;
import dev.bookonce.ledger.booked.ObservedLine;
import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Lists;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An order's observed history, while one read is added to it. */
final class WorkingCopy {
    /** Shops give whole seconds, so this leaves room for the events of one second to follow each other. */
    private static final Duration TICK = Duration.ofNanos(1000);

    private final Map<String, ObservedLine> lines = new LinkedHashMap<>();
    private final Map<String, List<String>> idsByShopsId = new HashMap<>();
    private final Map<String, String> taxTitles = new HashMap<>();
    private Observed observed;

    WorkingCopy(Observed before) {
        observed = before;
        before.lines().forEach(this::add);
        before.events().stream()
                .flatMap(event -> event.entries().stream())
                .flatMap(entry -> entry.taxes().stream())
                .forEach(this::asFirstTitled);
    }

    Observed observed() {
        return observed.withLines(lines());
    }

    void change(UnaryOperator<Observed> change) {
        observed = change.apply(observed);
    }

    List<ObservedLine> lines() {
        return List.copyOf(lines.values());
    }

    /** The line that the shop's line is, which is new if it has not been seen before. */
    ObservedLine lineOf(StatedLine stated) {
        List<String> known = idsByShopsId.getOrDefault(stated.id(), List.of());
        return Lists.last(known)
                .map(lines::get)
                .filter(line -> line.is(stated))
                .orElseGet(() -> add(new ObservedLine(
                        counted(stated.id(), known.size()),
                        stated.id(),
                        stated.kind(),
                        stated.title(),
                        stated.sku(),
                        stated.article(),
                        stated.needsShipping(),
                        null,
                        0,
                        0)));
    }

    /** The line that a refund's line takes back. It may name another article, if the order's line has been given a new one since. */
    ObservedLine lineRefundedBy(StatedLine refunded) {
        return idsByShopsId.getOrDefault(refunded.id(), List.of()).stream()
                .map(lines::get)
                .filter(line -> line.is(refunded))
                .reduce((earlier, later) -> later)
                .orElseGet(() -> lineOf(refunded.withArticle(List.of())));
    }

    /** A tax keeps the title that it was first seen with, so that a credit note has the rows of its invoice. */
    Entry entryOf(StatedLine exact, ObservedLine line) {
        return new Entry(
                line.id(),
                exact.quantity(),
                exact.net(),
                exact.discount(),
                exact.taxes().stream().map(this::asFirstTitled).toList());
    }

    void put(ObservedLine line) {
        lines.put(line.id(), line);
    }

    /** What the standing events that are wanted have added to each line. */
    Map<String, Entry> byLine(Predicate<ObservedEvent> wanted) {
        return Entry.netted(observed.standing().stream().filter(wanted).flatMap(event -> event.entries().stream()))
                .stream()
                .filter(entry -> entry.line() != null)
                .collect(toMap(Entry::line, entry -> entry));
    }

    /** Appends nothing if the entries come to nothing. */
    void append(Kind kind, Instant at, Stream<Entry> entries) {
        List<Entry> left = Entry.netted(entries).stream()
                .filter(entry -> !entry.isNothing())
                .toList();
        if (!left.isEmpty()) {
            append(kind, at, left, null, null);
        }
    }

    void append(
            Kind kind,
            Instant at,
            List<Entry> entries,
            ObservedEvent.@Nullable Refunded refund,
            ObservedEvent.@Nullable Moved money) {
        observed = observed.withEvents(
                Lists.plus(observed.events(), new ObservedEvent(kind, next(at), entries, refund, money)));
    }

    /** That moment or, if the history has come further, the next after it. */
    Instant next(Instant moment) {
        return Lists.last(observed.events())
                .map(last -> Bounds.max(moment, last.at().plus(TICK)))
                .orElse(moment);
    }

    /** An id of the shop's, made unique where it has been used before. */
    static String counted(String shopsId, long timesBefore) {
        return timesBefore == 0 ? shopsId : shopsId + "-" + (timesBefore + 1);
    }

    private StatedLine.Tax asFirstTitled(StatedLine.Tax tax) {
        return new StatedLine.Tax(
                tax.id(), taxTitles.computeIfAbsent(tax.key(), key -> tax.title()), tax.rate(), tax.amount());
    }

    private ObservedLine add(ObservedLine line) {
        put(line);
        idsByShopsId.computeIfAbsent(line.shopsId(), id -> new ArrayList<>()).add(line.id());
        return line;
    }
}

package dev.bookonce.ledger.stock;

import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.contract.feed.StockMove;
import dev.bookonce.ledger.booked.StockSpan;
import dev.bookonce.ledger.rule.Draft;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.support.Lists;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drafts the missing stock events, one entry for each day, so that a month's figures do not depend on when the order was read. */
final class StockEntries {
    /** Keeps the balances that one entry changes within one transaction. */
    private static final int MOVES_PER_ENTRY = 90;

    record StockEvent(Instant at, StockMove move) {}

    private StockEntries() {}

    static List<Draft> missing(List<StockEvent> wanted, OrderFacts facts) {
        StockSpan booked = facts.booked().positions().stock();
        // Events within the booked span are netted against the booked moves. Only an event that came late is left.
        Stream<StockEvent> events = booked == null
                ? wanted.stream()
                : Stream.concat(
                        wanted.stream()
                                .map(event ->
                                        booked.has(event.at()) ? new StockEvent(booked.last(), event.move()) : event),
                        facts.booked().stock().stream().map(move -> new StockEvent(booked.last(), move.negated())));
        var drafts = new ArrayList<Draft>();
        events.collect(groupingBy(event -> facts.order().dateOf(event.at()), TreeMap::new, Collectors.toList()))
                .forEach((day, ofDay) -> {
                    Stream<StockSpan> times = ofDay.stream().map(event -> new StockSpan(event.at(), event.at()));
                    List<StockMove> moves = StockMove.netted(ofDay.stream().map(StockEvent::move));
                    drafts.addAll(of(moves, day, times.reduce(StockSpan::with).orElseThrow()));
                });
        return drafts;
    }

    static List<Draft> of(List<StockMove> moves, LocalDate date, @Nullable StockSpan events) {
        return Lists.chunks(moves, MOVES_PER_ENTRY).stream()
                .<Draft>map(some -> new Draft.NewStock(date, some, events))
                .toList();
    }
}

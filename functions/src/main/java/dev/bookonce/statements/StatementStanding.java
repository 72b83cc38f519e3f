package dev.bookonce.statements;

import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.feed.PeriodChange;
import dev.bookonce.contract.statements.UnclearedPayment;
import dev.bookonce.feed.Days;
import dev.bookonce.feed.FeedQueries;
import dev.bookonce.support.Bounds;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How far a shop's statements reach: what a month must wait for, and what the gateways' own balances can prove. */
public final class StatementStanding {

    /** @param awaited whether a statement is still to come for the days that were asked about */
    public record OfGateway(PeriodChange.Reach reach, boolean awaited) {}

    private final Statements statements;

    public StatementStanding(Statements statements) {
        this.statements = statements;
    }

    /** @param open the days that are not closed, from the first day of the books at the earliest */
    public List<OfGateway> over(Days open) {
        StatementBooks books = statements.books();
        return books.all().stream()
                .map(gateway -> of(gateway, open, books.indexedThrough()))
                .toList();
    }

    private OfGateway of(GatewayBooks gateway, Days open, long indexedThrough) {
        Coverage coverage = gateway.coverage();
        Predicate<Days> hadPayments = days -> hasUncleared(gateway, days, indexedThrough);
        LocalDate through = coverage.reach(open, hadPayments);
        Optional<LocalDate> last =
                coverage.spans().stream().map(Coverage.Span::through).max(Comparator.naturalOrder());

        // After its last statement an account that is no longer used needs none, unless it has had a payment after all.
        boolean ended = gateway.ended()
                && through.isBefore(open.to())
                && last.filter(through::isBefore).isEmpty()
                && !hadPayments.test(new Days(Bounds.max(open.from(), through.plusDays(1)), open.to()));
        Optional<LocalDate> proven = coverage.balancedThrough()
                .map(day -> ended && !day.isBefore(through) ? open.to() : Bounds.min(day, through));
        List<PeriodChange.Proven.Gap> gaps = gateway.shifted().entrySet().stream()
                .map(day ->
                        new PeriodChange.Proven.Gap(day.getValue(), day.getKey().minusDays(1)))
                .filter(gap -> !gap.to().isBefore(open.from()))
                .toList();

        boolean reachesAny =
                coverage.spans().stream().anyMatch(span -> !span.from().isAfter(through));
        var reach = new PeriodChange.Reach(
                gateway.name(),
                reachesAny ? through : null,
                proven.map(day -> new PeriodChange.Proven(day, gateway.names(), gaps))
                        .orElse(null));

        return new OfGateway(reach, through.isBefore(open.to()) && !ended);
    }

    /** The feed's own index knows only months, and every view of an open month asks this of a few of its days. */
    private boolean hasUncleared(GatewayBooks gateway, Days days, long indexedThrough) {
        Stream<String> keys = new FeedQueries(statements.feeds())
                .index(statements.domain()).months().keySet().stream()
                        .flatMap(month ->
                                month.atDay(1).datesUntil(month.plusMonths(1).atDay(1)))
                        .filter(days::has)
                        .flatMap(day -> gateway.names().stream().map(name -> StatementIndex.ofPayments(name, day)));
        List<Long> positions = statements.index().find(keys).values().stream()
                .flatMap(found -> found.positions().stream())
                .toList();
        return (!positions.isEmpty()
                        && hasUnclearedBetween(
                                Collections.min(positions) - 1, Collections.max(positions), gateway, days))
                || hasUnclearedBetween(indexedThrough, Long.MAX_VALUE, gateway, days);
    }

    private boolean hasUnclearedBetween(long after, long through, GatewayBooks gateway, Days days) {
        var lists = new StatementLists(statements);
        for (String next = Long.toString(after); next != null && Long.parseLong(next) < through; ) {
            Page<UnclearedPayment> page = lists.uncleared(List.of(gateway), days, Long.parseLong(next));
            if (!page.items().isEmpty()) {
                return true;
            }
            next = page.next();
        }
        return false;
    }
}

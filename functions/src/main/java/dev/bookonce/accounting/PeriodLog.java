package dev.bookonce.accounting;

import static java.util.Objects.requireNonNull;

import dev.bookonce.accounting.AccountingRows.Closings;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.NewEntry;
import dev.bookonce.contract.feed.PeriodChange;
import dev.bookonce.contract.feed.Unfinished;
import dev.bookonce.feed.Days;
import dev.bookonce.feed.Feeds;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Lists;
import dev.bookonce.table.Read;
import dev.bookonce.table.Table;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The entries that closed and reopened a shop's books. {@link Closing} decides whether an entry may be added. */
public final class PeriodLog {
    private static final int MOST_CHANGES = 5000;

    private final Table table;
    private final Feeds feeds;
    private final String shop;
    private final Read<Closings> read;
    private final List<FeedEntry> changes;

    /** Reads the current log. */
    public PeriodLog(Table table, Feeds feeds, String shop) {
        this.table = table;
        this.feeds = feeds;
        this.shop = shop;
        read = AccountingRows.of(shop).closings().read(table);
        changes = feeds.of(shop).at(positions());
    }

    /** Oldest first. */
    public List<FeedEntry> changes() {
        return changes;
    }

    public @Nullable LocalDate closedThrough() {
        return changes.isEmpty()
                ? null
                : changes.get(changes.size() - 1).dataAs(PeriodChange.class).closedThrough();
    }

    /** Returns the log with the new entry. Refused if the books have been closed or reopened since this log was read. */
    public PeriodLog append(EntryType type, PeriodChange change) {
        if (positions().size() == MOST_CHANGES) {
            throw Refusal.conflict(
                    "The books have been closed and reopened " + MOST_CHANGES + " times, which is the most.");
        }
        Optional<FeedEntry> written = feeds.writer(shop, feeds.of(shop).head())
                .append(
                        "period",
                        new NewEntry("change " + (positions().size() + 1), type, change),
                        entry -> List.of(read.replace(new Closings(Lists.plus(positions(), entry.seq())))));
        if (written.isEmpty()) {
            throw Refusal.conflict("The books were closed or reopened just now. Look at them again.");
        }
        return new PeriodLog(table, feeds, shop);
    }

    /** The entry that closed a day; empty if the day is open. */
    Optional<PeriodChange> closingOf(LocalDate day) {
        return Optional.ofNullable(inForce().ceilingEntry(day)).map(Map.Entry::getValue);
    }

    /** What was unfinished in these days at the time when they were closed. */
    Unfinished closedOver(Days days) {
        Unfinished all = Unfinished.NOTHING;
        for (var closing : inForce().tailMap(days.from(), true).entrySet()) {
            PeriodChange change = closing.getValue();
            LocalDate upTo = Bounds.min(closing.getKey(), days.to());
            if (change.closedOver() != null) {
                all = change.closedOver().stream()
                        .filter(part -> !part.from().isAfter(upTo) && !part.to().isBefore(days.from()))
                        .map(PeriodChange.Concerning::unfinished)
                        .reduce(all, Unfinished::plus);
            }
            if (upTo.equals(days.to())) {
                // A closing of format 2 does not say which months were unfinished, so it counts for the period that it
                // closed.
                return change.closedOver() == null ? all.plus(requireNonNull(change.unfinished())) : all;
            }
        }
        return all;
    }

    /** The closings that no reopening has wholly undone, each by the last day that it still closes. */
    private NavigableMap<LocalDate, PeriodChange> inForce() {
        var closings = new TreeMap<LocalDate, PeriodChange>();
        for (FeedEntry entry : changes) {
            PeriodChange change = entry.dataAs(PeriodChange.class);
            Map.Entry<LocalDate, PeriodChange> cutShort = closings.ceilingEntry(change.closedThrough());
            closings.tailMap(change.closedThrough()).clear();
            closings.put(change.closedThrough(), cutShort == null ? change : cutShort.getValue());
        }
        return closings;
    }

    private List<Long> positions() {
        return read.value().map(Closings::entries).orElse(List.of());
    }
}

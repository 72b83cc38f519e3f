package dev.bookonce.accounting;

import dev.bookonce.accounting.AccountingRows.Closings;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.NewEntry;
import dev.bookonce.contract.feed.PeriodChange;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.feed.Feeds;
import dev.bookonce.platform.Refusal;
import dev.bookonce.table.Read;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entries that closed and reopened a shop's books. It asks nothing before it adds one: {@link Closing} does. */
public final class PeriodLog {
    private static final int MOST_CHANGES = 5000;

    private final Feeds feeds;
    private final Read<Closings> read;
    private final List<FeedEntry> changes;

    /** As it is now. */
    public PeriodLog(Feeds feeds, String shop) {
        this.feeds = feeds;
        read = AccountingRows.of(shop).closings().read(feeds.table());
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

    /** Refused if the books have been closed or reopened since this log was read. */
    public void append(ShopSettings shop, EntryType type, PeriodChange change) {
        if (positions().size() == MOST_CHANGES) {
            throw Refusal.conflict(
                    "The books have been closed and reopened " + MOST_CHANGES + " times, which is the most.");
        }
        Optional<FeedEntry> written = feeds.writer(shop, feeds.of(shop.domain()).head())
                .append(
                        "period",
                        new NewEntry("change " + (positions().size() + 1), type, change),
                        entry -> List.of(
                                read.replace(new Closings(Stream.concat(positions().stream(), Stream.of(entry.seq()))
                                        .toList()))));
        if (written.isEmpty()) {
            throw Refusal.conflict("The books were closed or reopened just now. Look at them again.");
        }
    }

    private List<Long> positions() {
        return read.value().map(Closings::entries).orElse(List.of());
    }
}

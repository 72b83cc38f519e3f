package dev.bookonce.feed;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.DocumentNumber;
import dev.bookonce.contract.feed.LastNumbers;
import dev.bookonce.contract.settings.Series;
import dev.bookonce.table.Read;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** How far a shop's feed and its two series had come when they were read. An append from here fails if they have moved. */
public final class FeedHead {
    /** The template's stream filter names it: a change to this row is what wakes the relay. */
    public static final String SORT_KEY = "counters";

    final Read<Counters> read;

    FeedHead(Read<Counters> read) {
        this.read = read;
    }

    public long seq() {
        return counters().seq();
    }

    public LastNumbers last(DocumentKind kind) {
        return counters().last(kind);
    }

    /** The number that a document of that day would get. */
    public DocumentNumber next(DocumentKind kind, Series series, LocalDate date) {
        return counters().next(kind, series, date);
    }

    public @Nullable LocalDate closedThrough() {
        return counters().closedThrough();
    }

    public FeedHead orNewer(FeedHead other) {
        return read.version() > other.read.version() ? this : other;
    }

    Counters counters() {
        return read.value().orElse(Counters.ZERO);
    }
}

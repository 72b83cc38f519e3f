package dev.bookonce.orders.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.support.Lists;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one order. Every change to its books is conditional on this row's version. */
@RecordBuilder
public record OrderRow(
        String id,
        @JsonProperty("seen") @Nullable LastRead lastRead,
        Progress progress,
        BookedSoFar booked,
        List<Long> entries)
        implements KnownOrder, OrderRowBuilder.With {

    static OrderRow unseen(Platform platform, String id, Instant now) {
        var standing = Standing.skipped("It has not been read from " + platform + ".");
        return new OrderRow(
                id, null, new Progress(standing, now, null, null, null, null), BookedSoFar.NOTHING, List.of());
    }

    @Override
    public Standing standing() {
        return progress.standing();
    }

    @Override
    public boolean awaitsTheCatchUp() {
        return progress.throttled() != null;
    }

    @Override
    public @Nullable String name() {
        Progress.Announcement announced = progress.announced();
        return lastRead != null ? lastRead.name() : announced == null ? null : announced.name();
    }

    @Override
    public boolean wasPlacedBy(Instant moment) {
        return !placedAt().orElse(progress.since()).isAfter(moment);
    }

    /** From the last read or, until there is one, from a webhook. */
    public Optional<Instant> placedAt() {
        return Optional.ofNullable(lastRead)
                .map(LastRead::createdAt)
                .or(() -> Optional.ofNullable(progress.announced()).map(Progress.Announcement::createdAt));
    }

    /** The {@code updatedAt} of the last snapshot applied. */
    public Instant watermark() {
        return lastRead == null ? Instant.MIN : lastRead.updatedAt();
    }

    public LocalDate dateOf(Instant moment) {
        return LocalDate.ofInstant(moment, lastRead == null ? ZoneOffset.UTC : lastRead.zone());
    }

    /** After a person has settled a hold. The order is due to be read again, and stays held if it has other holds. */
    public OrderRow settled(Settlement settlement) {
        List<Hold> others = progress.standing().holds().stream()
                .filter(hold -> !hold.key().equals(settlement.hold()))
                .toList();
        Instant now = settlement.at();
        return withBooked(booked.settled(List.of(settlement)))
                .withProgress(
                        others.isEmpty()
                                ? progress.dueNow("Its hold is settled, and it is being read again.", now)
                                : progress.next(Standing.held(others), progress.announced(), now)
                                        .dueAt(now));
    }

    public OrderRow erased(Erasure extent) {
        return extent == Erasure.NONE
                ? this
                : withBooked(booked.erased(extent))
                        .withLastRead(lastRead == null ? null : lastRead.withReference(null));
    }

    public OrderRow withoutFingerprint() {
        return lastRead == null ? this : withLastRead(lastRead.withFingerprint(null));
    }

    OrderRow plus(List<FeedEntry> more) {
        return withEntries(
                Lists.joined(entries, more.stream().map(FeedEntry::seq).toList()));
    }
}

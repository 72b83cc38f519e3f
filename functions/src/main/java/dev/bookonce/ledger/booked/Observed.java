package dev.bookonce.ledger.booked;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.ledger.snapshot.StatedOrder;
import dev.bookonce.support.Amounts;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The history that BookOnce keeps for an order whose shop keeps none: each difference that a read has shown. It holds nothing personal.
 *
 * @param identity as the shop stated it
 * @param lines every line that the order has had
 * @param events oldest first, and only ever added to; an event's place is its number
 * @param shippedAt null while its goods have not left, or are back
 * @param closedAt when the shop gave up shipping it without cancelling it, unless it has been taken up again
 * @param hasTaxId whether its buyer has one
 * @param guessedDiscount as the shop stated it at the last edit
 * @param sighting null unless the last read showed something that is not believed yet
 */
@RecordBuilder
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Observed(
        String identity,
        String currency,
        String shopCurrency,
        List<ObservedLine> lines,
        List<ObservedEvent> events,
        @Nullable Instant shippedAt,
        @Nullable Instant cancelledAt,
        @Nullable Instant closedAt,
        boolean hasTaxId,
        @Nullable String guessedDiscount,
        @Nullable Sighting sighting)
        implements ObservedBuilder.With {

    /**
     * A state of the order that reads have shown since some time. A later read confirms it if a job or a person asked for that afterwards, or
     * if it comes so much later that its cause does not matter.
     *
     * @param confirmations how many reads have done so, each later than the one before
     * @param last when it was first seen, or last confirmed
     */
    public record Sighting(String digest, Instant since, int confirmations, Instant last) {
        /** Longer than a gateway takes to answer. */
        private static final Duration LATER = Duration.ofMinutes(2);

        private static final int MOST_COUNTED = 2;

        public static Sighting first(String digest, Instant now) {
            return new Sighting(digest, now, 0, now);
        }

        public Sighting seenAgain(Instant now, Instant askedAt) {
            if (confirmations == MOST_COUNTED || (isRecent(now) && !askedAt.isAfter(last))) {
                return this;
            }
            return new Sighting(digest, since, isRecent(now) ? confirmations + 1 : MOST_COUNTED, now);
        }

        public boolean isRecent(Instant now) {
            return now.isBefore(since.plus(LATER));
        }
    }

    public static Observed nothingOf(StatedOrder order) {
        return new Observed(
                order.identity(),
                order.currency(),
                order.shopCurrency(),
                List.of(),
                List.of(),
                null,
                null,
                null,
                false,
                null,
                null);
    }

    /** The events since the order was last called off, which undid all before them. */
    public List<ObservedEvent> standing() {
        int start = events.size();
        while (start > 0 && events.get(start - 1).kind() != ObservedEvent.Kind.VOID) {
            start--;
        }
        return events.subList(start, events.size());
    }

    public Stream<ObservedEvent> standing(ObservedEvent.Kind kind) {
        return standing().stream().filter(event -> event.kind() == kind);
    }

    /** The refunds that have not been undone. */
    public List<ObservedEvent> refunds() {
        Set<String> undone = standing(ObservedEvent.Kind.UNDOING)
                .map(event -> event.itsRefund().id())
                .collect(toSet());
        return standing(ObservedEvent.Kind.REFUND)
                .filter(event -> !undone.contains(event.itsRefund().id()))
                .toList();
    }

    public boolean isSold() {
        return standing(ObservedEvent.Kind.SALE).findAny().isPresent();
    }

    public boolean isPaid() {
        return standing(ObservedEvent.Kind.PAYMENT).findAny().isPresent();
    }

    /** Whether it is paid, wholly or in part. */
    public boolean hasTakenMoney() {
        return isPaid() || standing(ObservedEvent.Kind.RECEIPT).findAny().isPresent();
    }

    /** What has come in, less what has gone back. */
    public BigDecimal kept() {
        Stream<ObservedEvent> in =
                Stream.concat(standing(ObservedEvent.Kind.PAYMENT), standing(ObservedEvent.Kind.RECEIPT));
        return moved(in).subtract(moved(refunds().stream()));
    }

    public boolean wasEdited() {
        return events.stream()
                        .filter(event -> event.kind() == ObservedEvent.Kind.SALE)
                        .count()
                > 1;
    }

    /** What all its sales come to, less its refunds. */
    public BigDecimal total() {
        return Amounts.sum(standing().stream().map(ObservedEvent::total));
    }

    private static BigDecimal moved(Stream<ObservedEvent> events) {
        return Amounts.sum(
                events.flatMap(event -> Stream.ofNullable(event.money())).map(ObservedEvent.Moved::amount));
    }
}

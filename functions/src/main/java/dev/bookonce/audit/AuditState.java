package dev.bookonce.audit;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.contract.api.Finding;
import dev.bookonce.storefront.Bookmark;
import dev.bookonce.support.Digest;
import dev.bookonce.support.Lists;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far a shop's audits have come, so that each audit covers only what changed since the last.
 *
 * @param checked the feed position and the numbers that have been checked
 * @param since when the last finished audit began
 * @param begunAt where the latest audit started, in case it has to be repeated
 * @param underWay null between audits
 * @param dismissed the digests of the payouts' faults that a person has dismissed, since every audit finds them again
 */
@RecordBuilder
record AuditState(
        Checked checked,
        @Nullable Instant since,
        Place begunAt,
        @Nullable UnderWay underWay,
        @Nullable List<String> dismissed)
        implements AuditStateBuilder.With {

    static final AuditState NEVER = new AuditState(Checked.ZERO, null, new Place(Checked.ZERO, null), null, null);

    /** The last feed position, and the last place in each series. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Checked(
            long seq,
            long invoice,
            long creditNote,
            @Nullable Map<Integer, Long> invoiceYears,
            @Nullable Map<Integer, Long> creditNoteYears) {
        static final Checked ZERO = new Checked(0, 0, 0, null, null);
    }

    record Place(Checked checked, @Nullable Instant since) {}

    enum Stage {
        @JsonProperty("feed")
        FEED,
        /** Stored rows have this name for the listing of any platform. */
        @JsonProperty("shopify")
        LISTING,
        @JsonProperty("refunds")
        REFUNDS,
        @JsonProperty("undated")
        UNDATED,
        @JsonProperty("last_orders")
        LAST_ORDERS
    }

    /**
     * An order to check.
     *
     * @param entries the entries that name the order but are not in its own list
     * @param faults the last audit's faults for the order, which stay if this audit cannot check it
     */
    record Suspect(String orderId, List<Long> entries, List<Finding> faults) {
        Suspect(String orderId, List<Long> entries) {
            this(orderId, entries, List.of());
        }

        static Suspect of(Finding finding) {
            List<Finding> faults = finding.isFault() ? List.of(finding) : List.of();
            return new Suspect(
                    requireNonNull(finding.orderId()),
                    Stream.ofNullable(finding.seq()).toList(),
                    faults);
        }

        Suspect plus(Suspect same) {
            return new Suspect(orderId, Lists.joined(entries, same.entries), Lists.joined(faults, same.faults));
        }
    }

    /**
     * @param firstSeq the first feed entry that is new to this audit
     * @param lastSeq the feed's head when this audit first read it
     * @param suspects the orders to check before the stage goes on
     * @param bookmark the place in the platform's listing, once that stage has begun
     * @param carried the last audit's orders that no stage has come across yet; they are checked last, and so only once
     * @param afterRefunded the place among the refunded orders, in their stage
     */
    @RecordBuilder
    record UnderWay(
            ReportRow report,
            long firstSeq,
            Stage stage,
            List<Suspect> suspects,
            @Nullable Bookmark bookmark,
            List<Suspect> carried,
            @Nullable Long lastSeq,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String afterRefunded)
            implements AuditStateUnderWayBuilder.With {

        UnderWay with(ReportRow newReport, List<Suspect> newSuspects) {
            var left = new LinkedHashMap<String, Suspect>();
            carried.forEach(suspect -> left.put(suspect.orderId(), suspect));
            var joined = new ArrayList<Suspect>();
            for (Suspect suspect : newSuspects) {
                Suspect earlier = left.remove(suspect.orderId());
                joined.add(earlier == null ? suspect : suspect.plus(earlier));
            }
            return withReport(newReport).withSuspects(joined).withCarried(List.copyOf(left.values()));
        }

        UnderWay at(Stage newStage, @Nullable Bookmark newBookmark) {
            UnderWay moved = withStage(newStage).withBookmark(newBookmark);
            return newStage == Stage.LAST_ORDERS
                    ? moved.withSuspects(Lists.joined(suspects, carried)).withCarried(List.of())
                    : moved;
        }

        /** An audit that has read nothing yet covers everything up to now, however long it has waited to start. */
        UnderWay takenUpAt(Instant now) {
            return stage == Stage.FEED && lastSeq == null
                    ? with(ReportRow.starting(now).plus(report.findings()), suspects)
                    : this;
        }
    }

    /**
     * Begins with the last report's faults. An order's faults are checked again, and so stay until they are put right. Faults
     * in the numbering cannot be put right, and stay until a person dismisses them by starting with no last report.
     */
    AuditState started(Optional<ReportRow> last, Instant now) {
        if (underWay != null) {
            return this;
        }
        var lasting = new ArrayList<Finding>();
        var again = new LinkedHashMap<String, Suspect>();
        for (Finding finding : last.map(ReportRow::findings).orElse(List.of())) {
            if (finding.isLasting() || finding.kind() == Finding.Kind.DESTINATION_DIFFERS) {
                lasting.add(finding);
            } else if (finding.kind() != Finding.Kind.NOTE && finding.orderId() != null) {
                again.merge(finding.orderId(), Suspect.of(finding), Suspect::plus);
            }
        }
        ReportRow report = ReportRow.starting(now).plus(lasting);
        // Findings that did not fit in the last report can be recovered only by repeating that audit.
        Place from = last.filter(ReportRow::hasUnlistedWork).isPresent() ? begunAt : new Place(checked, since);
        List<Suspect> carried = List.copyOf(again.values());
        var audit = new UnderWay(report, from.checked().seq() + 1, Stage.FEED, List.of(), null, carried, null, null);
        return new AuditState(from.checked(), from.since(), from, audit, dismissed);
    }

    AuditState dismissing(List<Finding> findings) {
        return withDismissed(Stream.concat(
                        Stream.ofNullable(dismissed).flatMap(List::stream),
                        findings.stream()
                                .filter(finding -> finding.kind() == Finding.Kind.PAYOUT_DIFFERS)
                                .map(AuditState::digest))
                .toList());
    }

    /** A dismissed fault of a payout is reported as a note for as long as its text stays the same. */
    Finding unlessDismissed(Finding ofAPayout) {
        return isDismissed(ofAPayout)
                ? new Finding(Finding.Kind.NOTE, null, null, null, ofAPayout.cause() + " This fault was dismissed.")
                : ofAPayout;
    }

    AuditState finished(ReportRow report, List<Finding> ofPayouts) {
        List<String> standing = ofPayouts.stream()
                .filter(this::isDismissed)
                .map(AuditState::digest)
                .toList();
        return new AuditState(checked, report.startedAt(), begunAt, null, standing);
    }

    private boolean isDismissed(Finding finding) {
        return dismissed != null && dismissed.contains(digest(finding));
    }

    private static String digest(Finding finding) {
        return Digest.of(finding.cause());
    }
}

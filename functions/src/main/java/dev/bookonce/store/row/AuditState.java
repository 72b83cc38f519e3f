package dev.bookonce.store.row;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the audits of a shop have got to, so that each takes in only what changed since the one before.
 *
 * @param checked the feed position and the numbers that have been checked
 * @param since when the last finished audit began
 * @param begunAt where the latest audit took up, should it have to be done again
 * @param underWay null between audits
 */
public record AuditState(
        Counters checked,
        @Nullable Instant since,
        Place begunAt,
        @Nullable UnderWay underWay) {

    public static final AuditState NEVER = new AuditState(Counters.ZERO, null, new Place(Counters.ZERO, null), null);

    public record Place(Counters checked, @Nullable Instant since) {}

    public enum Stage {
        FEED,
        SHOPIFY,
        LAST_ORDERS
    }

    /** An order to check, with any entries that name it and that it does not own. */
    public record Suspect(String orderId, List<Long> entries) {}

    /**
     * @param firstSeq the first feed entry that is new to this audit
     * @param suspects the orders to check before the stage goes on
     * @param bookmark the place in Shopify's listing, once that stage has begun
     */
    public record UnderWay(
            AuditReport report,
            long firstSeq,
            Stage stage,
            List<Suspect> suspects,
            @Nullable Bookmark bookmark) {

        public UnderWay with(AuditReport newReport, List<Suspect> newSuspects) {
            return new UnderWay(newReport, firstSeq, stage, newSuspects, bookmark);
        }

        public UnderWay at(Stage newStage, @Nullable Bookmark newBookmark) {
            return new UnderWay(report, firstSeq, newStage, suspects, newBookmark);
        }
    }

    /**
     * Begins with the last report's faults. An order's are checked again, and so stay until they are put right. Those of
     * the numbering cannot be put right, and stay until a person dismisses them by starting with no last report.
     */
    public AuditState started(Optional<AuditReport> last, Instant now) {
        if (underWay != null) {
            return this;
        }
        var lasting = new ArrayList<Finding>();
        var again = new LinkedHashMap<String, List<Long>>();
        for (Finding finding : last.map(AuditReport::findings).orElse(List.of())) {
            if (finding.isOfNumbering()) {
                lasting.add(finding);
            } else if (finding.isFault() && finding.orderId() != null) {
                Stream.ofNullable(finding.seq())
                        .forEach(again.computeIfAbsent(finding.orderId(), id -> new ArrayList<>())::add);
            }
        }
        List<Suspect> suspects = again.entrySet().stream()
                .map(order -> new Suspect(order.getKey(), order.getValue()))
                .toList();
        AuditReport report = AuditReport.starting(now).plus(0, 0, lasting);
        // Faults that a report had no room for can only be found again.
        Place from = last.filter(AuditReport::hasUnlistedFaults).isPresent() ? begunAt : new Place(checked, since);
        return new AuditState(
                from.checked(),
                from.since(),
                from,
                new UnderWay(report, from.checked().seq() + 1, Stage.FEED, suspects, null));
    }

    public AuditState with(UnderWay audit) {
        return with(checked, audit);
    }

    public AuditState with(Counters nowChecked, UnderWay audit) {
        return new AuditState(nowChecked, since, begunAt, audit);
    }

    public AuditState finished(AuditReport report) {
        return new AuditState(checked, report.startedAt(), begunAt, null);
    }
}

package dev.bookonce.audit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.audit.AuditState.Stage;
import dev.bookonce.audit.AuditState.Suspect;
import dev.bookonce.audit.AuditState.UnderWay;
import dev.bookonce.contract.api.Finding;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.feed.Feed;
import dev.bookonce.feed.FeedHead;
import dev.bookonce.feed.Feeds;
import dev.bookonce.jobs.JobProgress;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.sync.Rechecks;
import dev.bookonce.payouts.PayoutRepository;
import dev.bookonce.relay.Erps;
import dev.bookonce.shops.Connections;
import dev.bookonce.shops.JobStep;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.storefront.shopify.admin.Bookmark;
import dev.bookonce.storefront.shopify.admin.OrderListing;
import dev.bookonce.storefront.shopify.admin.OrderSummary;
import dev.bookonce.storefront.shopify.admin.PagedOrderReader;
import dev.bookonce.support.Bounds;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Read;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The nightly audit. It checks the orders with new feed entries and then the others that Shopify has changed, so its
 * cost follows the day's trade and not the shop's history. It goes in small steps, each saved.
 */
public record Audit(
        Table table,
        Feeds feeds,
        OrderRepository orders,
        Connections connections,
        Rechecks rechecks,
        JobProgress progress,
        Erps erps) {
    private static final int HOUR_OF_NIGHT = 2;
    private static final int ENTRIES_AT_ONCE = 200;

    /** Takes in the changes that were too young for the last audit to judge. */
    private static final Duration OVERLAP = Duration.ofHours(1);

    public void run(JobStep step) {
        // It would take the points that a back-fill needs, to report what that has yet to book.
        if (progress.isBackfilling(step.domain())) {
            return;
        }
        Read<AuditState> read = AuditRows.state(step.domain()).read(table);
        AuditState state = read.value().orElse(AuditState.NEVER);
        if (state.underWay() == null && isDue(step, state)) {
            state = state.started(AuditRows.reports(step.domain()).newest(table), step.now());
        } else if (state.underWay() != null) {
            state = state.withUnderWay(state.underWay().takenUpAt(step.now()));
        }
        Optional<Read<AuditState>> saved = Optional.of(read);
        for (UnderWay audit = state.underWay();
                audit != null && saved.isPresent() && step.hasTime();
                audit = state.underWay()) {
            if (audit.suspects().isEmpty() && audit.stage() == Stage.LAST_ORDERS) {
                finish(
                        step,
                        saved.get(),
                        state,
                        withErpsAsTheyAre(step, state, audit).plus(0, 0, settledSince(step, state)));
                return;
            }
            state = next(step, state, audit);
            saved = saved.get().save(table, state);
        }
    }

    private boolean isDue(JobStep step, AuditState state) {
        ZoneId zone = connections.of(step.shop().listed()).zone();
        Function<Instant, LocalDate> night =
                moment -> moment.atZone(zone).minusHours(HOUR_OF_NIGHT).toLocalDate();
        return night.apply(step.now())
                .isAfter(night.apply(
                        requireNonNullElse(state.since(), step.shop().listed().addedAt())));
    }

    private AuditState next(JobStep step, AuditState state, UnderWay audit) {
        if (!audit.suspects().isEmpty()) {
            return state.withUnderWay(checkSome(step, audit));
        }
        return audit.stage() == Stage.FEED
                ? readFeed(step, state, audit)
                : state.withUnderWay(readShopify(step, state, audit));
    }

    private UnderWay checkSome(JobStep step, UnderWay audit) {
        List<Suspect> suspects = audit.suspects();
        ReportRow report = audit.report();
        var pages = new PagedOrderReader(step.api());
        List<PagedOrderReader.Reading> readings = pages.read(
                suspects.stream().limit(pages.size()).map(Suspect::orderId).toList());
        int checked = 0;
        try {
            for (; checked < readings.size(); checked++) {
                report = report.plusOrder(new OrderAudit(this, step, suspects.get(checked))
                        .findings(pages.persevere(suspects.get(checked).orderId(), readings.get(checked))));
            }
        } catch (ShopifyTrouble trouble) {
            // What was checked is saved first. The trouble comes again with the next step.
            if (checked == 0) {
                throw trouble;
            }
        }
        return audit.with(report, suspects.subList(checked, suspects.size()));
    }

    private AuditState readFeed(JobStep step, AuditState state, UnderWay audit) {
        // Read before the feed, so that every entry which they count is certain to be there.
        Feed feed = feeds.of(step.domain());
        FeedHead head = feed.head();
        List<FeedEntry> entries = feed.storedAfter(state.checked().seq(), ENTRIES_AT_ONCE);
        // Read after the feed, so that no entry was numbered under newer settings.
        var numbers = new NumberCheck(state.checked(), rechecks.current(step));
        List<FeedEntry> counted =
                entries.stream().filter(entry -> entry.seq() <= head.seq()).toList();
        if (counted.isEmpty()) {
            // An entry beyond the head is a fault, unless its order owns it: then it has only just been committed.
            List<Suspect> beyond = suspects(step, entries).stream()
                    .filter(suspect -> !suspect.entries().isEmpty())
                    .toList();
            UnderWay ended = audit.with(audit.report().plus(0, 0, numbers.missingUpTo(head)), beyond);
            return state.withChecked(numbers.checked()).withUnderWay(ended.at(Stage.SHOPIFY, null));
        }
        // What is booked once the audit has begun is the next one's, so that no order is checked twice. An entry's
        // time is from before its commit, so that alone does not tell.
        long lastSeq = requireNonNullElse(audit.lastSeq(), head.seq());
        List<FeedEntry> older = counted.stream()
                .takeWhile(entry -> entry.seq() <= lastSeq
                        && !entry.at().isAfter(audit.report().startedAt()))
                .toList();
        List<Finding> gaps =
                older.stream().flatMap(entry -> numbers.check(entry).stream()).toList();
        UnderWay next = audit.withLastSeq(lastSeq)
                .with(
                        audit.report()
                                .plus(older.size(), 0, gaps)
                                .plus(0, 0, payouts(step).ofEntries(older))
                                .plus(0, 0, erps.compare(step.shop(), older)),
                        suspects(step, older));
        return state.withChecked(numbers.checked())
                .withUnderWay(older.size() < counted.size() ? next.at(Stage.SHOPIFY, null) : next);
    }

    /** An order is checked at its last entry, and for any entry that names it and that it does not own. */
    private List<Suspect> suspects(JobStep step, List<FeedEntry> entries) {
        Map<String, List<Long>> seqs = entries.stream()
                .filter(entry -> entry.type().isOfAnOrder())
                .collect(groupingBy(
                        FeedEntry::order, LinkedHashMap::new, Collectors.mapping(FeedEntry::seq, Collectors.toList())));
        Map<String, KnownOrder> known = orders.findAll(step.domain(), seqs.keySet());
        var suspects = new ArrayList<Suspect>();
        seqs.forEach((orderId, ofOrder) -> {
            List<Long> own = Optional.ofNullable(known.get(orderId))
                    .map(KnownOrder::entries)
                    .orElse(List.of());
            List<Long> foreign =
                    ofOrder.stream().filter(seq -> !own.contains(seq)).toList();
            if (!foreign.isEmpty() || ofOrder.contains(own.get(own.size() - 1))) {
                suspects.add(new Suspect(orderId, foreign));
            }
        });
        return suspects;
    }

    private UnderWay readShopify(JobStep step, AuditState state, UnderWay audit) {
        Instant bookFrom = step.shop().bookFrom();
        Instant from = state.since() == null
                ? bookFrom
                : Bounds.max(bookFrom, state.since().minus(OVERLAP));
        OrderListing.Listed page =
                OrderListing.byChange(step.api()).next(requireNonNullElse(audit.bookmark(), Bookmark.at(from)));
        Map<String, KnownOrder> known = orders.findAll(
                step.domain(), page.orders().stream().map(OrderSummary::id).toList());
        List<Suspect> unchecked = page.orders().stream()
                .filter(order -> !order.updatedAt().isAfter(audit.report().startedAt()))
                .filter(order -> Stream.ofNullable(known.get(order.id()))
                        .flatMap(stored -> stored.entries().stream())
                        .noneMatch(seq -> seq >= audit.firstSeq()))
                .map(order -> new Suspect(order.id(), List.of()))
                .toList();
        return audit.with(audit.report(), unchecked)
                .at(page.more() ? Stage.SHOPIFY : Stage.LAST_ORDERS, page.bookmark());
    }

    /** Settling a hold need not book anything or change the order, so no other stage would come across it. */
    private List<Finding> settledSince(JobStep step, AuditState state) {
        return orders.settledSince(step.domain(), requireNonNullElse(state.since(), Instant.EPOCH));
    }

    /** A difference stands until its ERP has been seen without it. */
    private ReportRow withErpsAsTheyAre(JobStep step, AuditState state, UnderWay audit) {
        List<Finding> earlier = audit.report().findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.DESTINATION_DIFFERS)
                .toList();
        List<Finding> now = erps.compareAgain(
                step.shop(),
                earlier.stream().map(finding -> requireNonNull(finding.seq())).toList(),
                requireNonNullElse(state.since(), step.now()),
                audit.firstSeq());
        boolean seen = now.stream().noneMatch(Finding::isPutOff);
        return audit.report().without(seen ? earlier : List.of()).plus(0, 0, now);
    }

    private PayoutAudit payouts(JobStep step) {
        return new PayoutAudit(new PayoutRepository(feeds), step);
    }

    private void finish(JobStep step, Read<AuditState> read, AuditState state, ReportRow soFar) {
        List<Finding> ofPayouts = payouts(step).againstShopify();
        ReportRow report = soFar.plus(
                        0, 0, ofPayouts.stream().map(state::unlessDismissed).toList())
                .withFinishedAt(step.now());
        Write stored = AuditRows.reports(step.domain())
                .cell(CellList.id(report.startedAt().toEpochMilli()))
                .set(report);
        read.save(table, state.finished(report, ofPayouts), stored);
    }
}

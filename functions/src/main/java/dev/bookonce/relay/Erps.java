package dev.bookonce.relay;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.api.CheckReport;
import dev.bookonce.contract.api.Finding;
import dev.bookonce.contract.api.Finding.Kind;
import dev.bookonce.contract.api.Rehearsal;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.feed.Feed;
import dev.bookonce.feed.Feeds;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.shops.Shop;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Looks into the ERPs that a shop feeds, for a person and for the audit. */
public record Erps(
        Feeds feeds, Destinations destinations, PushLog pushes, BiFunction<Shop, Destination, Receiver> receivers) {
    private static final int ENTRIES_REHEARSED = 20;
    private static final int MOST_SEARCHED = 5000;
    private static final int AT_ONCE = 200;
    private static final int MOST_RECHECKED = 2000;

    public CheckReport check(Shop shop, String name) {
        return named(shop, name).check();
    }

    /** What the next few entries would create. */
    public Rehearsal rehearse(Shop shop, String name) {
        ErpReceiver erp = named(shop, name);
        Feed feed = feeds.of(shop.domain());
        long position = Math.max(erp.start().position(), positionOf(shop.domain(), name));
        List<FeedEntry> next = Stream.iterate(
                        feed.after(position, AT_ONCE),
                        page -> !page.isEmpty(),
                        page -> feed.after(page.get(page.size() - 1).seq(), AT_ONCE))
                .flatMap(List::stream)
                .limit(MOST_SEARCHED)
                .filter(erp.start()::takesIn)
                .limit(ENTRIES_REHEARSED)
                .toList();
        List<Long> seqs = next.stream().map(FeedEntry::seq).toList();
        try {
            return new Rehearsal(seqs, next.isEmpty() ? List.of() : erp.rehearse(next), null);
        } catch (ErpTrouble trouble) {
            return new Rehearsal(seqs, List.of(), trouble.inWords());
        }
    }

    /** Compares each ERP with those of the entries that it has taken. */
    public List<Finding> compare(Shop shop, List<FeedEntry> entries) {
        return ofEach(shop, (name, erp) -> differences(name, erp, entries));
    }

    /**
     * Compares each ERP with the older entries that were at fault or whose records have changed, and reports its risks.
     *
     * @param firstNew the entries before this position are the older ones
     */
    public List<Finding> compareAgain(Shop shop, List<Long> atFault, Instant since, long firstNew) {
        return ofEach(shop, (name, erp) -> {
            Stream<Long> changed = erp.changedSince(since).stream().filter(seq -> seq < firstNew);
            List<Long> seqs =
                    Stream.concat(atFault.stream(), changed).distinct().toList();
            var findings = new ArrayList<Finding>();
            erp.risks()
                    .forEach(risk ->
                            findings.add(finding(Kind.DESTINATION_AT_RISK, "Destination " + name + ": " + risk)));
            for (List<Long> some :
                    Lists.chunks(seqs.stream().limit(MOST_RECHECKED).toList(), AT_ONCE)) {
                findings.addAll(differences(name, erp, feeds.of(shop.domain()).at(some)));
            }
            if (seqs.size() > MOST_RECHECKED) {
                String why = "More than " + MOST_RECHECKED + " older records have changed in " + name;
                findings.add(finding(Kind.NOTE, why + ", and the rest were not compared."));
            }
            return findings;
        });
    }

    private List<Finding> differences(String name, ErpReceiver erp, List<FeedEntry> entries) {
        Map<Long, Map<String, BigDecimal>> posted = pushes.of(name, entries).values().stream()
                .filter(push -> push.links() != null)
                .collect(toMap(PushRow::seq, push -> requireNonNullElse(push.posted(), Map.of())));
        List<FeedEntry> taken = entries.stream()
                .filter(entry -> posted.containsKey(entry.seq()))
                .toList();
        Map<Long, String> differences = taken.isEmpty()
                ? Map.of()
                : erp.differences(taken, posted, positionOf(taken.get(0).shop(), name));
        return taken.stream()
                .filter(entry -> differences.containsKey(entry.seq()))
                .map(entry -> new Finding(
                        Kind.DESTINATION_DIFFERS,
                        entry.orderId(),
                        entry.data().path("orderName").stringValue(null),
                        entry.seq(),
                        "In " + name + ", " + differences.get(entry.seq())))
                .toList();
    }

    private List<Finding> ofEach(Shop shop, BiFunction<String, ErpReceiver, List<Finding>> work) {
        var findings = new ArrayList<Finding>();
        for (Destination destination : shop.settings().destinations()) {
            try {
                if (receivers.apply(shop, destination) instanceof ErpReceiver erp) {
                    findings.addAll(work.apply(destination.name(), erp));
                }
            } catch (ErpTrouble trouble) {
                String what = "Destination " + destination.name() + " could not be compared with the feed. ";
                findings.add(finding(Kind.UNCHECKED, what + trouble.reason()));
            }
        }
        return findings;
    }

    private static Finding finding(Kind kind, String cause) {
        return new Finding(kind, null, null, null, cause);
    }

    private long positionOf(String shop, String name) {
        return destinations.view(shop, name, 0).position();
    }

    private ErpReceiver named(Shop shop, String name) {
        if (!shop.listed().destinations().contains(name)) {
            throw Refusal.notFound("destination " + name);
        }
        Optional<Receiver> receiver = shop.settings().destination(name).map(each -> receivers.apply(shop, each));
        if (receiver.orElse(null) instanceof ErpReceiver erp) {
            return erp;
        }
        throw Refusal.conflict(
                name
                        + " is not an Odoo destination, and could only be tried by sending it an entry. 'bookonce destination list' says how that has gone.");
    }
}

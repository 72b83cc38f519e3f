package dev.bookonce.local.restore;

import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.lambda.Features;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.privacy.Eraser;
import dev.bookonce.privacy.ErasureRecord;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.support.Lists;
import dev.bookonce.support.Words;
import dev.bookonce.table.Key;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Does a shop's erasures, closings and reopenings again in the restored books, and says beforehand which. */
final class ShopRedo {
    private static final int MOST_NAMED = 20;

    private final String domain;
    private final Features stack;
    private final Redo redo;
    private final List<Key> kept;

    /** This field and the next two hold what the backup lacks. */
    private final List<String> ordersSince;

    private final List<Redo.PeriodStep> periodsSince;
    private final int requestsSince;

    ShopRedo(String domain, Features restored, Features stack) {
        this.domain = domain;
        this.stack = stack;
        Erasure asked = Damage.unless(() -> stack.shops().erasureOf(domain)).orElse(Erasure.DETAILS);
        ListedShop either = restored.shops()
                .listed(domain)
                .or(() -> stack.shops().listed(domain))
                .orElseThrow();
        var erased = ErasureRecord.read(stack.ports().table(), stack.orderErasure(), either, asked);
        redo = Redo.of(stack, domain, erased);
        kept = Lists.joined(erased.requests(), stack.deliveries().straysWithoutBodies(domain));
        Map<String, KnownOrder> then =
                restored.orders().findAll(domain, redo.erasures().keySet());
        ordersSince = redo.erasures().values().stream()
                .filter(order -> !then.containsKey(order.id())
                        || then.get(order.id()).booked().erasure().compareTo(order.extent()) < 0)
                .map(ErasureRecord.Order::id)
                .toList();
        periodsSince = redo.periods().stream()
                .skip(Redo.periodsOf(restored, domain).size())
                .toList();
        requestsSince = erased.requests().size()
                - restored.ports().table().get(erased.requests()).size();
    }

    /** The privacy requests and the erased strays are kept, since they could not be worked out again. */
    Stream<Key> keptKeys() {
        return kept.stream();
    }

    Stream<String> inWords() {
        var lines = new ArrayList<String>();
        if (!ordersSince.isEmpty()) {
            lines.add("Erased again: " + Words.count(ordersSince.size(), "order") + " ("
                    + ordersSince.stream().limit(MOST_NAMED).collect(joining(", "))
                    + (ordersSince.size() > MOST_NAMED ? " and more" : "") + ").");
        }
        if (requestsSince > 0) {
            lines.add("Still listed: " + Words.count(requestsSince, "privacy request") + " that came since.");
        }
        periodsSince.forEach(step -> lines.add((step.type() == EntryType.PERIOD_CLOSED
                        ? "Closed again through " + step.change().closedThrough()
                        : "Reopened again from " + step.change().closedThrough().plusDays(1))
                + ", as by " + step.change().by() + "."));
        return lines.stream();
    }

    /** The last day that is closed afterwards. */
    Optional<LocalDate> closedThrough() {
        return redo.periods().stream()
                .reduce((earlier, later) -> later)
                .map(step -> step.change().closedThrough());
    }

    List<String> doubts() {
        return redo.doubts();
    }

    FeedEntry erased(FeedEntry withdrawn) {
        return redo.erased(withdrawn);
    }

    /** Before the copy. */
    void save() {
        redo.save(stack.ports().blobs(), domain);
    }

    /** After the copy. An order that the backup shows as erased is erased too, since the backup may have caught that half way. */
    void run(ListedShop shop) {
        Eraser eraser = stack.eraser();
        redo.erasures().values().forEach(order -> eraser.erase(shop, order.id(), order.extent(), order.by()));
        stack.erasureFanOut().resume(domain);
        periodsSince.forEach(step -> stack.periodLog(domain).append(step.type(), step.change()));
        Redo.forget(stack.ports().blobs(), domain);
    }
}

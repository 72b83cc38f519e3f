package dev.bookonce.api;

import dev.bookonce.ledger.Status;
import dev.bookonce.ledger.book.Booked;
import dev.bookonce.ledger.book.Erasure;
import dev.bookonce.ledger.entry.DocumentKind;
import dev.bookonce.ledger.value.Amounts;
import dev.bookonce.platform.InvalidInput;
import dev.bookonce.platform.Json;
import dev.bookonce.shopify.Routing;
import dev.bookonce.store.Layout;
import dev.bookonce.store.row.OrderRecord;
import dev.bookonce.store.row.Pointer;
import dev.bookonce.store.row.Progress;
import dev.bookonce.store.row.Seen;
import dev.bookonce.store.table.Page;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds orders, and says how they stand. */
final class OrderRoutes {

    /**
     * @param shopifyTotal Shopify's current total when the order was last read
     * @param bookedTotal its invoices less its credit notes
     */
    record View(
            String id,
            @Nullable String name,
            Status status,
            @Nullable String reason,
            List<HoldView> holds,
            Instant since,
            @Nullable Instant nextRead,
            @Nullable Instant updatedAt,
            @Nullable String currency,
            @Nullable BigDecimal shopifyTotal,
            BigDecimal bookedTotal,
            List<DocumentView> documents,
            List<String> findings,
            boolean erased) {}

    record HoldView(String reason, String nextStep) {}

    record DocumentView(
            String number,
            DocumentKind kind,
            BigDecimal total,
            @Nullable String replacedBy) {}

    private OrderRoutes() {}

    static Response get(Call call) {
        return Response.ok(view(call.order(call.rows())));
    }

    static Response list(Call call) {
        Status status = outstanding(call.requiredQuery("status"));
        return Response.ok(call.rows().attention(status).page(call.table(), call.after(), call.limit()));
    }

    /** By id, name or document number. Names can repeat, and a name can be another order's id. */
    static Response search(Call call) {
        Layout rows = call.rows();
        String text = call.requiredQuery("q").strip();
        Page<Pointer> named = rows.named(text).page(call.table(), call.after(), call.limit());
        var ids = new LinkedHashSet<String>();
        if (call.after() == null && !text.isEmpty()) {
            Routing.id(text.replaceFirst("^gid://shopify/Order/", "")).ifPresent(ids::add);
            DocumentRoutes.find(rows, text, call.table()).map(Pointer::orderId).ifPresent(ids::add);
        }
        ids.addAll(named.map(Pointer::orderId).items());
        return Response.ok(new Page<>(
                        List.copyOf(rows.orders().get(call.table(), ids).values()), named.next())
                .map(OrderRoutes::view));
    }

    static Status outstanding(String name) {
        return Stream.of(Status.HELD, Status.WAITING)
                .filter(status -> Json.name(status).equals(name))
                .findFirst()
                .orElseThrow(() -> new InvalidInput("status", "must be held or waiting"));
    }

    static View view(OrderRecord order) {
        Optional<Seen> seen = Optional.ofNullable(order.seen());
        Progress progress = order.progress();
        Booked booked = order.booked();
        return new View(
                order.id(),
                order.name(),
                order.status(),
                progress.standing().reason(),
                progress.standing().holds().stream()
                        .map(hold -> new HoldView(hold.reason(), hold.nextStep()))
                        .toList(),
                progress.since(),
                progress.due(),
                seen.map(Seen::updatedAt).orElse(null),
                seen.map(Seen::currency).orElse(null),
                seen.map(Seen::total).orElse(null),
                seen.map(known -> Amounts.written(booked.total(), known.currency()))
                        .orElse(BigDecimal.ZERO),
                booked.documents().stream()
                        .map(issued -> new DocumentView(
                                issued.number(),
                                issued.kind(),
                                issued.kind().signed(issued.effect().total()),
                                issued.replacedBy()))
                        .toList(),
                seen.map(Seen::findings).orElse(List.of()),
                booked.erasure() != Erasure.NONE);
    }
}

package dev.bookonce.lambda.routes;
import dev.bookonce.api.Response;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.ledger.value.Amounts;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.shopify.webhook.WebhookParser;
import dev.bookonce.store.Layout;
import dev.bookonce.orders.Attention;
import dev.bookonce.orders.OrderRow;
import dev.bookonce.feed.DocumentPointer;
import dev.bookonce.orders.Progress;
import dev.bookonce.orders.LastRead;
import dev.bookonce.contract.api.Page;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds orders, and says how they stand. */
final class OrderRoutes {
    /** Each needs its order's whole row. */
    private static final int HELD_PER_PAGE = 100;

    /**
     * @param shopifyTotal Shopify's current total when the order was last read
     * @param bookedTotal its invoices less its credit notes
     */
    record View(
            String id,
            @Nullable String name,
            OrderStatus status,
            @Nullable String reason,
            List<HoldView> holds,
            List<SettlementView> settlements,
            Instant since,
            @Nullable Instant nextRead,
            @Nullable Instant updatedAt,
            @Nullable String currency,
            @Nullable BigDecimal shopifyTotal,
            BigDecimal bookedTotal,
            List<DocumentView> documents,
            List<String> findings,
            boolean erased) {}

    record HoldView(String key, String kind, String reason, String nextStep, List<ActionView> actions) {}

    record ActionView(HoldAction action, String description) {}

    record SettlementView(String hold, HoldAction action, String reason, String by, Instant at) {}

    /** An order's line in the held or the waiting list. */
    record Listed(@JsonUnwrapped Attention order, List<HoldView> holds) {}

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
        OrderStatus status = outstanding(call.requiredQuery("status"));
        Layout rows = call.rows();
        if (status == OrderStatus.WAITING) {
            return Response.ok(rows.attention(status)
                    .page(call.table(), call.after(), call.limit())
                    .map(order -> new Listed(order, List.of())));
        }
        Page<String> ids = rows.attention(status)
                .page(call.table(), call.after(), call.limit(HELD_PER_PAGE, HELD_PER_PAGE))
                .map(Attention::orderId);
        List<Listed> held = rows.orders().get(call.table(), ids.items()).values().stream()
                .filter(order -> order.status() == OrderStatus.HELD)
                .map(order -> new Listed(Attention.of(order), holds(order)))
                .toList();
        return Response.ok(new Page<>(held, ids.next()));
    }

    /** By id, name or document number. Names can repeat, and a name can be another order's id. */
    static Response search(Call call) {
        Layout rows = call.rows();
        String text = call.requiredQuery("q").strip();
        Page<DocumentPointer> named = rows.named(text).page(call.table(), call.after(), call.limit());
        var ids = new LinkedHashSet<String>();
        if (call.after() == null && !text.isEmpty()) {
            ShopifyIds.parse(text.replaceFirst("^gid://shopify/Order/", "")).ifPresent(ids::add);
            DocumentRoutes.find(rows, text, call.table()).map(DocumentPointer::orderId).ifPresent(ids::add);
        }
        ids.addAll(named.map(DocumentPointer::orderId).items());
        return Response.ok(new Page<>(
                        List.copyOf(rows.orders().get(call.table(), ids).values()), named.next())
                .map(OrderRoutes::view));
    }

    static OrderStatus outstanding(String name) {
        return Stream.of(OrderStatus.HELD, OrderStatus.WAITING)
                .filter(status -> Json.name(status).equals(name))
                .findFirst()
                .orElseThrow(() -> new InvalidInput("status", "must be held or waiting"));
    }

    static View view(OrderRow order) {
        Optional<LastRead> seen = Optional.ofNullable(order.seen());
        Progress progress = order.progress();
        BookedSoFar booked = order.booked();
        return new View(
                order.id(),
                order.name(),
                order.status(),
                progress.standing().reason(),
                holds(order),
                booked.settlements().stream()
                        .map(one ->
                                new SettlementView(one.hold().text(), one.action(), one.reason(), one.by(), one.at()))
                        .toList(),
                progress.since(),
                progress.due(),
                seen.map(LastRead::updatedAt).orElse(null),
                seen.map(LastRead::currency).orElse(null),
                seen.map(LastRead::total).orElse(null),
                seen.map(known -> Amounts.written(booked.total(), known.currency()))
                        .orElse(BigDecimal.ZERO),
                booked.documents().stream()
                        .map(issued -> new DocumentView(
                                issued.number(),
                                issued.kind(),
                                issued.kind().signed(issued.effect().total()),
                                issued.replacedBy()))
                        .toList(),
                seen.map(LastRead::findings).orElse(List.of()),
                booked.erasure() != Erasure.NONE);
    }

    private static List<HoldView> holds(OrderRow order) {
        return order.progress().standing().holds().stream()
                .map(hold -> new HoldView(
                        hold.key().text(),
                        hold.key().kind().label(),
                        hold.reason(),
                        hold.nextStep(),
                        hold.choices().stream()
                                .map(choice -> new ActionView(choice.action(), choice.description()))
                                .toList()))
                .toList();
    }
}

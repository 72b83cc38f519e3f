package dev.bookonce.accounting;
import dev.bookonce.api.Response;
import dev.bookonce.lambda.routes.DestinationRoutes;
import dev.bookonce.lambda.routes.Call;
import dev.bookonce.stats.DeliveryCounts;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.store.Layout;
import dev.bookonce.shops.Connection;
import dev.bookonce.shops.Registration;
import dev.bookonce.sweep.SweepState;
import dev.bookonce.table.Table;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How each shop stands, from what is stored. It calls neither Shopify nor the secret store. */
final class ShopStatuses {
    private static final int MOST_COUNTED = 1000;
    private static final int SHOPS_PER_PAGE = 25;

    /** @param waiting like {@code held}, counted up to a thousand */
    record View(
            String domain,
            Instant addedAt,
            boolean removed,
            ConnectionView connection,
            DeliveryCounts.Totals deliveries,
            int waiting,
            int held,
            long head,
            @Nullable Instant lastSweep,
            @Nullable AuditView lastAudit,
            List<DestinationRoutes.View> destinations) {}

    record ConnectionView(
            Connection.State state, Instant since, @Nullable String problem, ZoneId zone) {}

    record AuditView(Instant startedAt, long orders, long faults, long unchecked) {}

    private ShopStatuses() {}

    static Response health(Call call) {
        Layout.SHOPS.page(call.table(), null, 1);
        return Response.ok(Map.of("status", "ok"));
    }

    static Response list(Call call) {
        return Response.ok(Layout.SHOPS
                .page(call.table(), call.after(), call.limit(SHOPS_PER_PAGE, SHOPS_PER_PAGE))
                .map(shop -> view(shop, call)));
    }

    static Response one(Call call) {
        return Response.ok(view(call.registration(), call));
    }

    private static View view(Registration shop, Call call) {
        Table table = call.table();
        var rows = new Layout(shop.domain());
        Connection connection = rows.connection().value(table).orElse(Connection.untried(shop.addedAt()));
        return new View(
                shop.domain(),
                shop.addedAt(),
                shop.removed(),
                new ConnectionView(connection.state(), connection.since(), connection.problem(), connection.zone()),
                DeliveryCounts.lastDay(rows, call),
                rows.attention(OrderStatus.WAITING)
                        .page(table, null, MOST_COUNTED)
                        .items()
                        .size(),
                rows.attention(OrderStatus.HELD)
                        .page(table, null, MOST_COUNTED)
                        .items()
                        .size(),
                call.ports().feed(rows).head(),
                rows.sweep().value(table).map(SweepState::finishedAt).orElse(null),
                rows.audits()
                        .newest(table)
                        .map(report ->
                                new AuditView(report.startedAt(), report.orders(), report.faults(), report.unchecked()))
                        .orElse(null),
                DestinationRoutes.views(shop, call));
    }
}

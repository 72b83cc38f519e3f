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
public record ShopStatuses(Connections connections, DeliveryCounts deliveries, OrderRepository orders, Feeds feeds, JobProgress jobs, AuditReports audits) {

 public ShopStatus of(ListedShop shop) {
  String domain = shop.domain();
  ConnectionView connection = connections.of(shop);
  int held = orders.count(domain, OrderStatus.HELD);
  Optional<ShopStatus.AuditSummary> audit = audits.last(domain).map(report -> new ShopStatus.AuditSummary(report.startedAt(), report.orders(), report.faults(), report.unchecked()));
  List<DestinationView> destinations = new Destinations(feeds).of(shop);
  return new ShopStatus(domain, shop.addedAt(), shop.removed(), connection, deliveries.lastDay(domain), orders.count(domain, OrderStatus.WAITING), held, feeds.of(domain).head().seq(),
    jobs.lastSweep(domain).orElse(null), audit.orElse(null), destinations, shop.removed() ? List.of() : Concerns.of(connection, held, audit, destinations));
 }
}

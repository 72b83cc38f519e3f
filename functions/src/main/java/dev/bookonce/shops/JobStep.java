package dev.bookonce.shops;
import java.time.Clock;

import dev.bookonce.queue.Message;
import dev.bookonce.queue.Queue;
import dev.bookonce.shopify.admin.AdminApi;
import dev.bookonce.shopify.admin.OrderSummary;
import dev.bookonce.shopify.ShopifyTrouble;
import dev.bookonce.table.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One step's share of a shop's job, which the schedule starts every few minutes. */
public record JobStep(Shop shop, AdminApi api, Instant scheduledAt, Instant deadline, Clock clock) {

 public String domain() { return shop.domain(); }

 public Instant now() { return clock.instant(); }

 public boolean hasTime() { return !now().isAfter(deadline); }
}

package dev.bookonce.shops;

import dev.bookonce.storefront.shopify.admin.AdminApi;
import java.time.Clock;
import java.time.Instant;

/** One step's share of a shop's job, which the schedule starts every few minutes. */
public record JobStep(Shop shop, AdminApi api, Instant scheduledAt, Instant deadline, Clock clock) {

    public String domain() {
        return shop.domain();
    }

    public Instant now() {
        return clock.instant();
    }

    public boolean hasTime() {
        return !now().isAfter(deadline);
    }
}

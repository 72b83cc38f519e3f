package dev.bookonce.storefront;

import dev.bookonce.contract.feed.Address;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a shop says of itself, and of the credentials that it was asked with.
 *
 * @param domain the name that its webhooks carry
 * @param address the seller's, unless the settings give one
 * @param missingRights those that reading an order needs and the credentials lack
 * @param wrongName null unless it was added under another name than {@code domain}
 * @param problem the first thing that a person should mend
 * @param hiddenOrders null unless a listing leaves out some orders; it says which, and how to mend that
 */
public record ShopProfile(
        String domain,
        ZoneId zone,
        Address address,
        List<String> missingRights,
        @Nullable String wrongName,
        @Nullable String problem,
        @Nullable String hiddenOrders) {}

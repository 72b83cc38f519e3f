package dev.bookonce.privacy;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.orders.store.KnownOrder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A whole shop's erasure that is under way. It passes over the orders until it finds none left to erase.
 *
 * @param after the last order of this pass so far
 * @param enqueued how many orders this pass has enqueued
 * @param pass null for a pass that takes only the orders not yet erased as far as the settings ask
 */
record ShopErasure(
        Instant askedAt,
        @Nullable String after,
        int enqueued,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Pass pass) {
    enum Pass {
        /** Takes every order, since an order that was erased at its first read may still have bodies of earlier webhooks. */
        @JsonProperty("first")
        FIRST,
        /** Takes only the orders that an earlier erasure missed. Buyers that it kept stay, even if eraseBuyer is now set. */
        @JsonProperty("repeat")
        REPEAT
    }

    static ShopErasure asked(Instant at) {
        return new ShopErasure(at, null, 0, Pass.FIRST);
    }

    static ShopErasure repeating(Instant askedAt) {
        return new ShopErasure(askedAt, null, 0, Pass.REPEAT);
    }

    ShopErasure at(String order, int found) {
        return new ShopErasure(askedAt, order, found, pass);
    }

    ShopErasure nextPass() {
        return new ShopErasure(askedAt, null, 0, pass == Pass.FIRST ? null : pass);
    }

    /** An order placed later belongs to a new installation. */
    boolean awaits(KnownOrder order, Erasure extent) {
        Erasure enough = pass == Pass.REPEAT ? Erasure.DETAILS : extent;
        return order.wasPlacedBy(askedAt)
                && (pass == Pass.FIRST || order.booked().erasure().compareTo(enough) < 0);
    }
}

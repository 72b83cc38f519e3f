package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param subscriptions the result of subscribing; the shop is added either way, and each job tries again
 * @param nextInvoice the number that an invoice of today would get, as {@code nextCreditNote} is for a credit note
 * @param notes where the saved settings differ from those given, or the shop shares its numbers with another
 * @param untried null unless a rotation saved credentials that the shop has not been seen to accept; it says why
 */
public record SavedShop(
        String domain,
        Instant bookFrom,
        int webhookSecrets,
        String subscriptions,
        String nextInvoice,
        String nextCreditNote,
        List<String> notes,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String untried) {

    /** Every shop whose platform sends them has a secret. */
    public boolean takesWebhooks() {
        return webhookSecrets > 0;
    }
}

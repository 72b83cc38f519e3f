package dev.bookonce.contract.api;

import java.time.Instant;
import java.util.List;

/**
 * @param subscriptions the result of subscribing; the shop is added either way, and each job tries again
 * @param nextInvoice the number that an invoice of today would get, as {@code nextCreditNote} is for a credit note
 * @param notes where the saved settings differ from those given, or the shop shares its numbers with another
 */
public record SavedShop(
        String domain,
        Instant bookFrom,
        int webhookSecrets,
        String subscriptions,
        String nextInvoice,
        String nextCreditNote,
        List<String> notes) {

    /** Every shop whose platform sends them has a secret. */
    public boolean takesWebhooks() {
        return webhookSecrets > 0;
    }
}

package dev.bookonce.contract.api;

import java.time.Instant;
import java.util.List;

/**
 * @param subscriptions what became of them; the shop is added either way, and each job tries again
 * @param nextInvoice like {@code nextCreditNote}, the number that one dated today would get
 * @param notes where the shop does not have just the settings that were given, or shares its numbers with another
 */
public record SavedShop(
        String domain,
        Instant bookFrom,
        int webhookSecrets,
        String subscriptions,
        String nextInvoice,
        String nextCreditNote,
        List<String> notes) {}

package dev.bookonce.contract.api;

import dev.bookonce.contract.settings.Account;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Postings of one day, in the shop's currency, that sum to zero.
 *
 * @param number the feed position of its entry, with a suffix for each earlier day of a payout, such as {@code 41-2}
 * @param reference the document's number, or the id of the transaction or the payout
 */
public record JournalEntry(
        String number,
        LocalDate date,
        LocalDate happenedOn,
        String reference,
        String description,
        @Nullable String orderId,
        String currency,
        List<Posting> postings) {
    /**
     * @param account what the shop calls its {@code ownAccount}
     * @param amount a debit is positive
     * @param memo the gateway's name for a payout's transaction of unknown kind
     */
    public record Posting(
            String account,
            Account ownAccount,
            BigDecimal amount,
            @Nullable String memo) {
        /** Postings with equal keys can be added up. */
        public List<?> key() {
            return Arrays.asList(account, ownAccount, memo);
        }

        public Posting plus(Posting more) {
            return new Posting(account, ownAccount, amount.add(more.amount), memo);
        }
    }
}

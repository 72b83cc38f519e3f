package dev.bookonce.feed;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Payment;
import java.time.LocalDate;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The last feed position and the last place in each series. They move with the entries that use them, so none is skipped.
 *
 * @param closedThrough it is kept here so that no commit can be dated by an older one
 * @param storeCredit by its currency and the shop's; it is kept here so that no commit can be valued by an older one
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Counters(
        long seq,
        long invoice,
        long creditNote,
        @Nullable LocalDate closedThrough,
        @Nullable Map<String, StoreCredit> storeCredit) {
    static final Counters ZERO = new Counters(0, 0, 0, null, null);

    long last(DocumentKind kind) {
        return kind == DocumentKind.INVOICE ? invoice : creditNote;
    }

    Counters withLast(DocumentKind kind, long place) {
        return kind == DocumentKind.INVOICE
                ? new Counters(seq, place, creditNote, closedThrough, storeCredit)
                : new Counters(seq, invoice, place, closedThrough, storeCredit);
    }

    Counters withNextSeq() {
        return new Counters(seq + 1, invoice, creditNote, closedThrough, storeCredit);
    }

    Counters closingThrough(LocalDate day) {
        return new Counters(seq, invoice, creditNote, day, storeCredit);
    }

    StoreCredit storeCreditFor(Payment payment) {
        return allStoreCredit().getOrDefault(currenciesOf(payment), StoreCredit.NONE);
    }

    Counters movingStoreCredit(Payment payment) {
        var all = new TreeMap<>(allStoreCredit());
        all.put(currenciesOf(payment), storeCreditFor(payment).after(payment));
        return new Counters(seq, invoice, creditNote, closedThrough, all);
    }

    private Map<String, StoreCredit> allStoreCredit() {
        return requireNonNullElse(storeCredit, Map.of());
    }

    private static String currenciesOf(Payment payment) {
        return payment.currency() + " in " + payment.shopCurrency();
    }
}

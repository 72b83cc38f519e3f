package dev.bookonce.payouts;

import dev.bookonce.contract.api.OpenItem;
import dev.bookonce.contract.settings.Account;
import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A payment or a refund that a payout took out of its gateway's clearing account.
 *
 * @param id the transaction's, or empty if the platform names none; for {@link OpenItem.Kind#REST}, the payout's
 * @param worth signed, in the shop's currency: as it was booked or, if it was not, as it was paid out
 */
public record ClearedPayment(
        OpenItem.Kind kind,
        String id,
        @Nullable String orderId,
        @Nullable String orderName,
        Account account,
        LocalDate happenedOn,
        BigDecimal worth) {}

package dev.bookonce.contract.feed;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.settings.Account;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a gateway's statement had on one day and in one currency.
 *
 * @param amount by how much that changed the balance at the gateway
 * @param batch the rows that were booked together have the same
 * @param earliestPayment the day of the earliest payment or refund that it clears, if it clears any
 * @param lines they sum to the amount, in both currencies
 */
public record StatementDay(
        String gateway,
        LocalDate date,
        LocalDate happenedOn,
        String currency,
        BigDecimal amount,
        String shopCurrency,
        BigDecimal shopAmount,
        long batch,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable LocalDate earliestPayment,
        List<Payout.Line> lines) {

    /** It posts as a payout does whose money goes to the gateway's own clearing account, and not to the bank. */
    public Payout asPayout() {
        String account = Account.ofGateway(gateway).name();
        return new Payout(gateway, date, happenedOn, currency, amount, shopCurrency, shopAmount, null, account, lines);
    }
}

package dev.bookonce.statements;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.statements.StatementItem;
import dev.bookonce.contract.statements.StatementRow;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row of a statement, and how it was judged. One that is left over is kept again when that changes.
 *
 * @param why why it is left over; null if it is booked
 * @param bookedOn null until its entry has been dated
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
@RecordBuilder
record KeptRow(
        String gateway,
        StatementRow row,
        @Nullable String orderId,
        @Nullable String orderName,
        @Nullable String why,
        @Nullable LocalDate bookedOn,
        List<Cleared> cleared)
        implements KeptRowBuilder.With {

    /**
     * What the row clears of one payment.
     *
     * @param gateway the one that the payment was booked under
     * @param claimed in the payment's currency, if the row has that
     * @param worth signed, in the shop's currency
     */
    record Cleared(
            String orderId,
            String transactionId,
            String gateway,
            @Nullable LocalDate paidOn,
            BigDecimal claimed,
            BigDecimal worth) {

        boolean isOf(String order, Payment payment) {
            return orderId.equals(order) && transactionId.equals(payment.transactionId());
        }
    }

    static KeptRow unjudged(String gateway, StatementRow row) {
        return new KeptRow(gateway, row, null, null, null, null, List.of());
    }

    boolean isBooked() {
        return why == null;
    }

    Account account() {
        return Account.ofGateway(gateway);
    }

    /** Whatever its gateway was called. Two shops can have a row on neighbouring days, since each has its own time zone. */
    boolean isLike(StatementRow other) {
        boolean sameDay = Math.abs(row.date().until(other.date(), ChronoUnit.DAYS)) <= 1;
        return row.id().equals(other.id())
                && row.currency().equals(other.currency())
                && row.amount().compareTo(other.amount()) == 0
                // A transfer that has yet to arrive can be put off.
                && (sameDay || row.partOf() != null);
    }

    Stream<String> orderIds() {
        return Stream.concat(Stream.ofNullable(orderId), cleared.stream().map(Cleared::orderId))
                .distinct();
    }

    StatementItem view() {
        return new StatementItem(gateway, row, bookedOn, why, orderId, orderName);
    }
}

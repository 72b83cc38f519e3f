package dev.bookonce.ledger.snapshot;

import dev.bookonce.ledger.money.Money;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A refund alone does not prove that money moved. Only its transactions do.
 *
 * @param restocked the shipped units that came back into stock
 */
@RecordBuilder
public record Refund(
        String id, Instant at, @Nullable String returnId, List<Transaction> transactions, List<Units> restocked)
        implements RefundBuilder.With {

    public Money paid() {
        return Money.sum(transactions, Transaction::succeeded, Transaction::amount);
    }

    /** The same refund, for sales added to it after its money and its stock have been counted. */
    public Refund withNothingMoved() {
        return withTransactions(List.of()).withRestocked(List.of());
    }

    /** Its transactions in that state which no successful one has replaced. */
    public List<Transaction> outstanding(Transaction.State state) {
        return transactions.stream()
                .filter(attempt -> attempt.state() == state)
                .filter(attempt -> transactions.stream().noneMatch(other -> replaces(other, attempt)))
                .toList();
    }

    Refund retimed(UnaryOperator<Instant> time) {
        return withAt(time.apply(at))
                .withTransactions(
                        transactions.stream().map(one -> one.retimed(time)).toList())
                .withRestocked(
                        restocked.stream().map(some -> some.retimed(time)).toList());
    }

    /** The same amount through another gateway is the other half of a split refund, not a retry. */
    private static boolean replaces(Transaction other, Transaction attempt) {
        return other.succeeded()
                && Objects.equals(other.gateway(), attempt.gateway())
                && Money.same(other.amount(), attempt.amount())
                && (attempt.state() == Transaction.State.FAILED || other.at().isAfter(attempt.at()));
    }
}

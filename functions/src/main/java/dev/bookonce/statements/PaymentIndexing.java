package dev.bookonce.statements;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.feed.Feed;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.table.Read;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Puts the feed's payments in the index, and books the rows that were left over for want of them. Only a shop that has had a statement
 * pays for this, and an order's own commit never does.
 */
public record PaymentIndexing(Statements statements) {

    private static final int PAGE = 500;

    /** Returns whether nothing is left to do. A shop that has had no statement has nothing. */
    public boolean keepUp(BooleanSupplier hasTime) {
        return statements.books().gateways().isEmpty() || catchUp(hasTime);
    }

    boolean catchUp(BooleanSupplier hasTime) {
        Feed feed = statements.feeds().of(statements.domain());
        long head = feed.head().seq();
        Read<StatementBooks> read = statements.readBooks();

        while (read.value().orElse(StatementBooks.EMPTY).indexedThrough() < head) {
            List<FeedEntry> entries =
                    feed.after(read.value().orElse(StatementBooks.EMPTY).indexedThrough(), PAGE);
            if (entries.isEmpty() || !hasTime.getAsBoolean()) {
                return false;
            }
            step(read, entries, hasTime);
            read = statements.readBooks();
        }
        return true;
    }

    /** The place is saved only if no batch has come between, since that may have left over a row that these payments explain. */
    private void step(Read<StatementBooks> read, List<FeedEntry> entries, BooleanSupplier hasTime) {
        StatementBooks books = read.value().orElse(StatementBooks.EMPTY);
        Optional<String> newCurrency = entries.stream()
                .filter(entry -> entry.type() != EntryType.STATEMENT)
                .flatMap(entry -> entry.data().path("shopCurrency").stringValueOpt().stream())
                .reduce((earlier, later) -> later)
                .filter(currency -> !currency.equals(books.shopCurrency()));
        if (newCurrency.isPresent()) {
            read.save(statements.table(), books.withShopCurrency(newCurrency.get()));
            return;
        }

        List<FeedEntry> payments = entries.stream()
                .filter(entry -> entry.type() == EntryType.PAYMENT
                        && Account.of(entry.payment()).takesStatements())
                .toList();
        Map<String, StatementIndex.Pointers> pointers = pointersTo(payments);
        if (!statements.index().add(pointers)) {
            return;
        }

        var wanted = new HashSet<>(pointers.keySet());
        payments.forEach(entry -> wanted.add(StatementIndex.ofOrder(entry.order())));
        wanted.add(StatementIndex.RATE);
        var batches = new Batches(statements, LocalDate.MIN, hasTime);
        if ((books.batches() == 0
                        || batches.book(Batch.Offered.again(statements.index().waitingFor(wanted))))
                && !batches.wroteAnything()) {
            read.save(
                    statements.table(),
                    books.withIndexedThrough(entries.get(entries.size() - 1).seq()));
        }
    }

    private Map<String, StatementIndex.Pointers> pointersTo(List<FeedEntry> payments) {
        // A payment of format 1 does not have its order's name.
        Map<String, KnownOrder> unnamed = statements
                .matching()
                .orders(payments.stream()
                        .filter(entry -> entry.payment().orderName() == null)
                        .map(FeedEntry::order)
                        .collect(toSet()));

        var pointers = new HashMap<String, StatementIndex.Pointers>();
        for (FeedEntry entry : payments) {
            Payment payment = entry.payment();
            KnownOrder order = unnamed.get(entry.order());
            pointers.merge(
                    StatementIndex.ofPayments(payment.gateway(), entry.date()),
                    StatementIndex.Pointers.toPosition(entry.seq()),
                    StatementIndex.Pointers::plus);
            Stream.of(payment.reference(), order == null ? payment.orderName() : order.name())
                    .flatMap(Stream::ofNullable)
                    .forEach(text -> pointers.merge(
                            StatementIndex.ofText(text),
                            StatementIndex.Pointers.toOrder(entry.order()),
                            StatementIndex.Pointers::plus));
        }
        return pointers;
    }
}

package dev.bookonce.payouts;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.NewEntry;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.support.Lists;
import dev.bookonce.table.Read;
import dev.bookonce.table.Write;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One payout's row as a job last saw it, and the writes to it. Each is refused if another worker has written first. */
final class StoredPayout {
    private final PayoutRepository payouts;
    private Read<PayoutRow> read;

    StoredPayout(PayoutRepository payouts, Read<PayoutRow> read) {
        this.payouts = payouts;
        this.read = read;
    }

    Optional<PayoutRow> find() {
        return read.value();
    }

    PayoutRow row() {
        return read.value().orElseThrow();
    }

    /** The payout's feed entries, with the signs that they have in the books. */
    List<Payout> entries() {
        return payouts.feed().at(row().booking().entries()).stream()
                .map(FeedEntry::payout)
                .toList();
    }

    boolean save(PayoutRow next, Write... more) {
        List<Write> writes = Lists.joined(payouts.rows().writes(read, next), List.of(more));
        boolean saved = payouts.table().tryWrite(writes.toArray(Write[]::new));
        read = saved ? read.replaced(next) : read;
        return saved;
    }

    void append(EntryType type, Payout data, Read<PayoutBooks> books, Function<FeedEntry, PayoutRow> next) {
        append(type, data, books, PayoutBooks.Learnt.NOTHING, next);
    }

    /**
     * Commits an entry with the payout's row, the shop's {@link PayoutBooks}, and the rows of the failed payouts that it pays again.
     *
     * @param books as they were when the entry was worked out
     * @param next makes the new row from the committed entry
     */
    void append(
            EntryType type,
            Payout data,
            Read<PayoutBooks> books,
            PayoutBooks.Learnt learnt,
            Function<FeedEntry, PayoutRow> next) {
        List<Write> ofFailed = data.lines().stream()
                .flatMap(line -> Stream.ofNullable(line.failedPayoutId()))
                .filter(id -> !id.equals(data.payoutId()))
                .map(id -> payouts.rows().payout(id).read(payouts.table()))
                // A failed payout that has since been paid has changed the books' version, so the whole commit is
                // refused.
                .filter(failed -> failed.value().orElseThrow().hasFailed())
                .<Write>map(
                        failed -> failed.replace(failed.value().orElseThrow().paidAgainIn(data.payoutId())))
                .toList();
        payouts.feeds()
                .writer(payouts.shop(), payouts.feed().head())
                .append("payout " + data.payoutId(), new NewEntry(keyOfNext(type), type, data), entry -> {
                    PayoutRow row = next.apply(entry);
                    List<Write> ofRow = payouts.rows().writes(read, row);
                    LocalDate ownDay = row().isInTheFeed()
                            ? data.happenedOn()
                            : row.heading().firstDay();
                    PayoutBooks after = books.value().orElse(PayoutBooks.EMPTY).after(entry.payout(), learnt);
                    return Lists.joined(
                            Lists.plus(ofRow, books.replace(after.dating(entry.payout(), ownDay))), ofFailed);
                })
                .ifPresent(entry -> read = read.replaced(next.apply(entry)));
    }

    /** Entry ids are derived from these keys, so the keys of a first entry and a first reversal must never change. */
    private String keyOfNext(EntryType type) {
        int before = row().booking().entries().size();
        String what = type == EntryType.PAYOUT ? "recorded" : "reversed";
        return before == (type == EntryType.PAYOUT ? 0 : 1) ? what : what + " " + (before + 1);
    }
}

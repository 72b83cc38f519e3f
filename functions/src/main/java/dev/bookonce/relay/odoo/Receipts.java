package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.textIn;

import dev.bookonce.contract.api.PushView;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.relay.Answer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What Odoo made of a batch's entries.
 *
 * @param moves Odoo's records of the moves, by origin; {@code transfers} is the same for transfers
 * @param numbersTaken the numbers that a document made by hand has too
 */
record Receipts(
        Books books,
        Orders orders,
        Map<String, JsonNode> moves,
        Map<String, JsonNode> transfers,
        Set<String> numbersTaken) {
    /** An entry that has no record in Odoo gets no receipt. */
    List<Answer.Receipt> of(List<FeedEntry> entries, MoveLines lines) {
        Map<Long, Map<String, BigDecimal>> sums = PostedSums.of(lines, Move.of(entries), moves);
        return entries.stream()
                .map(entry -> new Answer.Receipt(
                        entry.seq(), links(entry), note(entry), sums.getOrDefault(entry.seq(), Map.of())))
                .filter(receipt -> !receipt.links().isEmpty())
                .toList();
    }

    /** A manual payment that was not posted links to the documents of its order instead. */
    private List<PushView.Link> links(FeedEntry entry) {
        Stream<String> own = Move.of(entry)
                .flatMap(move -> move.isManual() && !moves.containsKey(move.origin())
                        ? orders.documentsAround(entry).flatMap(Move::of)
                        : Stream.of(move))
                .map(Move::origin);
        Stream<String> origins =
                Stream.concat(own, Withdrawal.of(List.of(entry)).stream().map(Withdrawal::origin));
        return Stream.concat(
                        origins.flatMap(origin -> Stream.ofNullable(moves.get(origin)))
                                .map(record -> books.api().link(Move.MODEL, record)),
                        books.transfersOf(List.of(entry)).stream()
                                .flatMap(transfer -> Stream.ofNullable(transfers.get(transfer.origin())))
                                .map(record -> books.api().link(Transfer.MODEL, record)))
                .toList();
    }

    private @Nullable String note(FeedEntry entry) {
        var notes = new ArrayList<String>();
        var days = new TreeSet<String>();
        for (Move move : Move.of(List.of(entry))) {
            JsonNode record = moves.get(move.origin());
            if (move.isCutShortIn(record)) {
                notes.add(
                        record == null
                                ? "It is not posted, since a person had entered the payment in Odoo."
                                : "Only what nobody had entered in Odoo is posted.");
            }
            if (record != null && !textIn(record, "date").equals(move.date().toString())) {
                days.add(textIn(record, "date"));
            }
            if (numbersTaken.contains(move.title())) {
                notes.add("A document that was made by hand has the same number, in another journal.");
            }
        }
        Withdrawal.of(List.of(entry)).stream()
                .filter(each -> moves.containsKey(each.origin()))
                .forEach(each -> notes.add(
                        "A person had matched the " + each.title() + " in Odoo, so a second entry sets it off."));
        if (!books.transfersOf(List.of(entry)).isEmpty()
                && !entry.date().isAfter(books.company().lockedThrough())) {
            days.add(books.company().openDay(entry.date()).toString());
        }
        if (!days.isEmpty()) {
            notes.add("Odoo has it on " + String.join(" and ", days) + ", its first open day.");
        }
        return notes.isEmpty() ? null : String.join(" ", notes);
    }
}

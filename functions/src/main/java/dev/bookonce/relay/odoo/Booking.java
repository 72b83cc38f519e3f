package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.isInState;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.relay.Answer;
import dev.bookonce.support.Lists;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Books a batch of entries, each step for all of them at once. */
record Booking(Books books, Orders orders) {
    /** Everything is created before anything is posted, so that most refusals come while nothing of the batch is final. */
    List<Answer.Receipt> book(List<FeedEntry> entries) {
        List<Move> due = Move.of(entries);
        List<Move> around = Books.movesAround(entries, orders);
        List<Transfer> shipped = books.transfersOf(entries);
        Moves.Found found = books.moves().findWithNamesakes(around, due);
        var records = new HashMap<>(found.byOrigin());
        var receivables = new Receivables(books.api(), books.settings().start(), around, records);
        Set<String> transferred = books.transfers().find(shipped, orders).keySet();
        List<Move> newMoves = receivables.lessWhatIsPaid(
                due.stream().filter(move -> !records.containsKey(move.origin())).toList());

        EnteredByHand.refuseAnyOverlapWith(newMoves, books);
        Set<String> numbersTaken = books.moves().makeRoomFor(newMoves, found.namesakes());
        List<Transfer> newTransfers = shipped.stream()
                .filter(transfer -> !transferred.contains(transfer.origin()))
                .toList();
        records.putAll(create(newMoves, newTransfers, Map.copyOf(records)));
        books.moves().post(due, records);
        Map<String, JsonNode> completed = books.transfers().complete(shipped, orders);

        for (Move invoice : due.stream()
                .filter(move -> move.entry().type() == EntryType.INVOICE)
                .toList()) {

            nameTheBuyerOnEarlierTransfers(
                    invoice, records.get(invoice.origin()), entries.get(0).seq());
        }
        MoveLines lines = receivables.settle(due, books.company());
        new GoodsNotReturned(books, orders).writeOff(entries, records);
        records.putAll(new MatchedByHand(books).setOff(entries, records));
        return new Receipts(books, orders, records, completed, numbersTaken).of(entries, lines);
    }

    boolean isPartlyBooked(FeedEntry entry) {
        return books.moves().find(Move.of(List.of(entry))).values().stream()
                        .anyMatch(record -> isInState(record, "posted"))
                || books.transfers().find(books.transfersOf(List.of(entry)), orders).values().stream()
                        .anyMatch(record -> !isInState(record, "draft"));
    }

    /** Takes back what was created for entries that will not be booked now. */
    void discardDrafts(List<FeedEntry> entries) {
        books.moves().discardDrafts(Move.of(entries));
        books.transfers().discardDrafts(books.transfersOf(entries), orders);
    }

    /** Returns Odoo's records of the moves, by origin. */
    private Map<String, JsonNode> create(List<Move> moves, List<Transfer> transfers, Map<String, JsonNode> earlier) {
        books.products().findOrCreate(products(moves, transfers));
        var addressees = new Addressees(books.partners(), orders, earlier);
        List<FeedEntry> ofMoves = moves.stream().map(Move::entry).toList();
        addressees.findOrCreate(
                Lists.joined(ofMoves, transfers.stream().map(Transfer::entry).toList()));
        var writer =
                new MoveRecords(books, new DocumentLines(books, orders.shop()), addressees, paidAndInvoiced(ofMoves));
        Map<String, JsonNode> created = books.moves()
                .create(moves.stream()
                        .collect(toMap(Move::origin, writer::of, (one, same) -> one, LinkedHashMap::new)));
        books.transfers()
                .create(
                        transfers,
                        books.products(),
                        orders,
                        entry -> addressees.of(entry).map(Partners.Partner::address));
        return created;
    }

    private void nameTheBuyerOnEarlierTransfers(Move invoice, @Nullable JsonNode record, long batchBegins) {
        FeedEntry entry = invoice.entry();
        if (record != null && orders.documentsAround(entry).noneMatch(document -> document.seq() < entry.seq())) {
            List<FeedEntry> before = orders.around(List.of(entry)).stream()
                    .filter(each -> each.seq() < batchBegins)
                    .toList();
            books.transfers().address(books.transfersOf(before), orders, idIn(record, "partner_id"));
        }
    }

    private static Set<String> paidAndInvoiced(List<FeedEntry> entries) {
        Set<String> paid = entries.stream()
                .filter(entry ->
                        entry.type() == EntryType.PAYMENT && entry.payment().kind() == Payment.Kind.PAYMENT)
                .map(FeedEntry::order)
                .collect(toSet());
        return entries.stream()
                .filter(entry -> entry.type() == EntryType.INVOICE)
                .map(FeedEntry::order)
                .filter(paid::contains)
                .collect(toSet());
    }

    /** By code. Only a document has names, so goods that leave before their invoice go by their code. */
    private Map<String, Products.Described> products(List<Move> moves, List<Transfer> transfers) {
        var products = new LinkedHashMap<String, Products.Described>();
        moves.stream()
                .filter(move -> move.postings() == null)
                .flatMap(move -> move.entry().document().figures().lines().stream())
                .forEach(line -> Products.codeOf(orders.shop(), line)
                        .ifPresent(code -> products.putIfAbsent(
                                code,
                                new Products.Described(
                                        line.title().isBlank() ? code : line.title(), line.service() != null))));
        transfers.stream()
                .flatMap(transfer -> transfer.entry().stock().moves().stream())
                .filter(move -> move.onHand() != 0)
                .forEach(move -> Products.codeOf(orders.shop(), move.sku(), move.variantId())
                        .ifPresent(code ->
                                products.putIfAbsent(code, new Products.Described(code, move.service() != null))));
        return products;
    }
}

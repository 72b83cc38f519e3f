package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.isInState;
import static dev.bookonce.relay.odoo.Fields.sumOf;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Compares what Odoo has now with the entries that it took. Only the first difference of each entry is reported. */
record Comparison(Books books, Orders orders, List<FeedEntry> entries, Map<Long, String> differences) {

    /** @param posted the {@link PostedSums} of each entry when it was delivered, keyed by position like the result */
    static Map<Long, String> of(
            Books books,
            Orders orders,
            List<FeedEntry> entries,
            Map<Long, Map<String, BigDecimal>> posted,
            long delivered) {
        var comparison = new Comparison(books, orders, entries, new HashMap<>());
        List<Move> around = Books.movesAround(entries, orders);
        Map<String, JsonNode> records = books.moves().find(around);
        comparison.compareMoves(records, posted);
        comparison.compareTransfers();
        new MatchedByHand(books)
                .bookedTwice(entries, records)
                .forEach(twice -> comparison.differences.putIfAbsent(
                        twice.withdrawal().entry().seq(), twice.inWords()));
        comparison.compareWhatIsOpen(
                new Receivables(books.api(), books.settings().start(), around, records), delivered);
        return comparison.differences;
    }

    private void compareMoves(Map<String, JsonNode> records, Map<Long, Map<String, BigDecimal>> posted) {
        List<Move> moves = Move.of(entries).stream()
                .filter(move -> !move.isManual() || records.containsKey(move.origin()))
                .toList();
        Map<Long, Map<String, BigDecimal>> sums =
                PostedSums.of(MoveLines.read(books.api(), moves, List.of(), records), moves, records);
        for (Move move : moves) {
            JsonNode record = records.get(move.origin());
            long seq = move.entry().seq();
            note(
                    seq,
                    () -> state(move.title(), record, "posted")
                            .or(() -> move.reversal(requireNonNull(record)))
                            .or(() -> move.difference(requireNonNull(record)))
                            .or(() -> Optional.ofNullable(posted.get(seq))
                                    .filter(was -> !was.isEmpty())
                                    .flatMap(was ->
                                            PostedSums.difference(books.api(), was, sums.getOrDefault(seq, Map.of())))
                                    .map(difference -> move.title() + difference)));
        }
    }

    /** A backorder has the origin of its transfer, and counts with it. */
    private void compareTransfers() {
        List<Transfer> transfers = books.transfersOf(entries);
        if (transfers.isEmpty()) {
            return;
        }
        Map<String, JsonNode> records = books.transfers().find(transfers, orders);
        Map<String, Products.Product> products = books.products()
                .find(transfers.stream()
                        .flatMap(transfer -> transfer.units().keySet().stream())
                        .toList());
        Map<String, List<JsonNode>> moved = books.transfers().movesOf(transfers, orders);
        for (Transfer transfer : transfers) {
            String title = "the transfer of entry " + transfer.entry().seq();
            note(
                    transfer.entry().seq(),
                    () -> state(title, records.get(transfer.origin()), "done")
                            .or(() -> quantities(transfer, products, moved.getOrDefault(transfer.origin(), List.of()))
                                    .map(words -> title + words)));
        }
    }

    /** Odoo moves a kit's parts in its place. */
    private static Optional<String> quantities(
            Transfer transfer, Map<String, Products.Product> products, List<JsonNode> moves) {
        Set<Long> named = products.entrySet().stream()
                .filter(product -> transfer.units().containsKey(product.getKey()))
                .map(product -> product.getValue().id())
                .collect(toSet());
        boolean hasParts = moves.stream().anyMatch(move -> !named.contains(idIn(move, "product_id")));
        for (var wanted : transfer.units().entrySet()) {
            Products.Product product = products.get(wanted.getKey());
            List<JsonNode> its = moves.stream()
                    .filter(move -> product != null && idIn(move, "product_id") == product.id())
                    .toList();
            BigDecimal done = sumOf(its, "quantity");
            Optional<String> otherUnit = its.stream()
                    .filter(move ->
                            idIn(move, "product_uom") != requireNonNull(product).unit())
                    .map(move -> move.at("/product_uom/1").asString())
                    .findFirst();
            if (!(its.isEmpty() && hasParts)
                    && (otherUnit.isPresent() || done.compareTo(BigDecimal.valueOf(wanted.getValue())) != 0)) {
                return Optional.of(" has moved "
                        + Words.joined(" ", done.stripTrailingZeros().toPlainString(), otherUnit.orElse(null)) + " of "
                        + wanted.getKey() + ", and the feed " + wanted.getValue() + ".");
            }
        }
        return Optional.empty();
    }

    /** An order that already has a difference is left out, since that difference explains its open amount. */
    private void compareWhatIsOpen(Receivables receivables, long delivered) {
        Set<String> atFault = entries.stream()
                .filter(entry -> differences.containsKey(entry.seq()))
                .flatMap(entry -> Stream.ofNullable(entry.orderId()))
                .collect(toSet());
        Map<String, FeedEntry> lastOfOrder = Move.of(entries).stream()
                .map(Move::entry)
                .filter(entry -> entry.type().isOfAnOrder() && !atFault.contains(entry.order()))
                .collect(toMap(
                        FeedEntry::order, entry -> entry, BinaryOperator.maxBy(Comparator.comparing(FeedEntry::seq))));
        receivables
                .open(lastOfOrder.values().stream()
                        .collect(toMap(FeedEntry::order, entry -> Math.max(delivered, entry.seq()) + 1)))
                .forEach((order, open) -> {
                    FeedEntry last = requireNonNull(lastOfOrder.get(order));
                    String title = "order " + orders.nameOf(last);
                    if (!open.isPlausible()) {
                        differences.put(
                                last.seq(),
                                title + " has " + open.inOdoo().toPlainString() + " open, and the feed "
                                        + open.inTheFeed().toPlainString() + ".");
                    } else if (open.onBothSides()
                            && orders.around(List.of(last)).stream().allMatch(entry -> entry.seq() <= delivered)) {
                        differences.put(last.seq(), title + " has open items on both sides. Match them.");
                    }
                });
    }

    private void note(long seq, Supplier<Optional<String>> difference) {
        if (!differences.containsKey(seq)) {
            difference.get().ifPresent(words -> differences.put(seq, words));
        }
    }

    private static Optional<String> state(String what, @Nullable JsonNode record, String wanted) {
        if (record == null) {
            return Optional.of(what + " is missing.");
        }
        String fault = isInState(record, "cancel") ? " is cancelled." : " is not " + wanted + ".";
        return isInState(record, wanted) ? Optional.empty() : Optional.of(what + fault);
    }
}

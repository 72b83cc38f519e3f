package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.OdooApi.textIn;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.api.PushView;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.relay.Answer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Books a batch of entries, each step for all of them at once. It remembers what it has found in Odoo, for the next batch. */
final class Booking {
    private final OdooApi api;
    private final Destination.Odoo settings;
    private final Company company;
    private final Chart chart;
    private final Taxes taxes;
    private final Products products;
    private final Partners partners;
    private final Moves moves;
    private final Transfers transfers;

    Booking(OdooApi api, ShopSettings shop, Destination.Odoo settings) {
        this.api = api;
        this.settings = settings;
        company = Company.read(api);
        chart = new Chart(api, company, shop);
        taxes = new Taxes(api, company, chart, settings.taxes());
        products = new Products(api, company);
        partners = new Partners(api);
        moves = new Moves(api);
        transfers = new Transfers(api, company, settings.locations());
    }

    /** All is created before anything is posted, so that most refusals come while nothing of the batch is final. */
    List<Answer.Receipt> book(List<FeedEntry> entries, Orders orders) {
        List<Move> due = movesOf(entries);
        List<Transfer> shipped = transfersOf(entries);
        var records = new HashMap<>(moves.find(due));
        Set<String> transferred = transfers.find(shipped).keySet();
        List<Move> newMoves =
                due.stream().filter(move -> !records.containsKey(move.origin())).toList();
        List<Transfer> newTransfers = shipped.stream()
                .filter(transfer -> !transferred.contains(transfer.origin()))
                .toList();

        moves.requireNumbersFree(newMoves, chart);
        products.findOrCreate(titles(newMoves, newTransfers));
        partners.findOrCreate(newMoves.stream()
                .map(Move::entry)
                .filter(entry -> entry.type().isOfAnOrder())
                .map(orders::customerOf)
                .toList());
        records.putAll(moves.create(
                newMoves,
                new MoveRecords(company, chart, taxes, products, partners, orders, paidAndInvoiced(newMoves))::of));
        transfers.create(newTransfers, products, orders);

        moves.post(due, records);
        Map<String, JsonNode> completed = transfers.complete(shipped);
        List<Move> around = Stream.concat(
                        due.stream(),
                        movesOf(orders.around(due.stream().map(Move::entry).toList())).stream())
                .toList();
        records.putAll(moves.find(around));
        moves.passPaymentsOn(due, around, records, company);
        moves.reconcile(around, records);
        return entries.stream()
                .map(entry -> receipt(entry, records, completed))
                .filter(receipt -> !receipt.links().isEmpty())
                .toList();
    }

    boolean isPartlyBooked(FeedEntry entry) {
        return moves.find(movesOf(List.of(entry))).values().stream()
                        .anyMatch(record -> textIn(record, "state").equals("posted"))
                || transfers.find(transfersOf(List.of(entry))).values().stream()
                        .anyMatch(record -> !textIn(record, "state").equals("draft"));
    }

    /** Takes back what was created for entries that will not be booked now. */
    void discardDrafts(List<FeedEntry> entries) {
        moves.discardDrafts(movesOf(entries));
        transfers.discardDrafts(transfersOf(entries));
    }

    Map<Long, String> differences(List<FeedEntry> entries) {
        var differences = new HashMap<Long, String>();
        Map<String, JsonNode> posted = moves.find(movesOf(entries));
        for (Move move : movesOf(entries)) {
            JsonNode record = posted.get(move.origin());
            state(move.title(), record, "posted")
                    .or(() -> move.reversal(requireNonNull(record)))
                    .or(() -> move.difference(requireNonNull(record)))
                    .ifPresent(
                            difference -> differences.putIfAbsent(move.entry().seq(), difference));
        }
        Map<String, JsonNode> done = transfers.find(transfersOf(entries));
        transfersOf(entries)
                .forEach(transfer -> state(
                                "the transfer of entry " + transfer.entry().seq(), done.get(transfer.origin()), "done")
                        .ifPresent(difference ->
                                differences.putIfAbsent(transfer.entry().seq(), difference)));
        return differences;
    }

    private Answer.Receipt receipt(FeedEntry entry, Map<String, JsonNode> posted, Map<String, JsonNode> completed) {
        var links = new ArrayList<PushView.Link>();
        var movedTo = new TreeSet<String>();
        Move.of(entry)
                .forEach(move -> Optional.ofNullable(posted.get(move.origin())).ifPresent(record -> {
                    links.add(api.link(Move.MODEL, record));
                    Optional.of(textIn(record, "date"))
                            .filter(day -> !day.equals(move.date().toString()))
                            .ifPresent(movedTo::add);
                }));
        for (Transfer transfer : transfersOf(List.of(entry))) {
            Optional.ofNullable(completed.get(transfer.origin()))
                    .ifPresent(record -> links.add(api.link(Transfer.MODEL, record)));
            Optional.of(company.openDay(entry.date()))
                    .filter(day -> !day.equals(entry.date()))
                    .ifPresent(day -> movedTo.add(day.toString()));
        }
        return new Answer.Receipt(
                entry.seq(),
                links,
                movedTo.isEmpty() ? null : "Odoo has it on " + String.join(" and ", movedTo) + ", its first open day.");
    }

    private static Optional<String> state(String what, @Nullable JsonNode record, String wanted) {
        if (record == null) {
            return Optional.of(what + " is missing.");
        }
        String state = textIn(record, "state");
        return Optional.of(what + (state.equals("cancel") ? " is cancelled." : " is not " + wanted + "."))
                .filter(any -> !state.equals(wanted));
    }

    private static Set<String> paidAndInvoiced(List<Move> moves) {
        Set<String> paid = moves.stream()
                .map(Move::entry)
                .filter(entry ->
                        entry.type() == EntryType.PAYMENT && entry.payment().kind() == Payment.Kind.PAYMENT)
                .map(FeedEntry::order)
                .collect(toSet());
        return moves.stream()
                .map(Move::entry)
                .filter(entry -> entry.type() == EntryType.INVOICE)
                .map(FeedEntry::order)
                .filter(paid::contains)
                .collect(toSet());
    }

    private static Map<String, String> titles(List<Move> moves, List<Transfer> transfers) {
        var titles = new LinkedHashMap<String, String>();
        moves.stream()
                .filter(move -> move.postings() == null)
                .flatMap(move -> move.entry().document().figures().lines().stream())
                .forEach(line -> Products.codeOf(line)
                        .ifPresent(code -> titles.putIfAbsent(code, line.title().isBlank() ? code : line.title())));
        transfers.forEach(transfer -> transfer.units().keySet().forEach(code -> titles.putIfAbsent(code, code)));
        return titles;
    }

    private static List<Move> movesOf(List<FeedEntry> entries) {
        return entries.stream().flatMap(Move::of).toList();
    }

    private List<Transfer> transfersOf(List<FeedEntry> entries) {
        return settings.stock() ? entries.stream().flatMap(Transfer::of).toList() : List.of();
    }
}

package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.id;
import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.isInState;
import static dev.bookonce.relay.odoo.Fields.sumOf;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.anyOf;
import static dev.bookonce.relay.odoo.Terms.where;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.support.Amounts;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/**
 * What some orders have open in Odoo. A person may have cleared part of it, from the bank statement or with a credit note.
 *
 * @param ofOrders all the moves of those orders
 * @param records Odoo's records of those moves, by origin
 */
record Receivables(OdooApi api, Destination.Start start, List<Move> ofOrders, Map<String, JsonNode> records) {
    /** One order's open amount, in the customer's currency. What is owed to the customer is negative. */
    record Open(BigDecimal inOdoo, BigDecimal inTheFeed, boolean onBothSides) {
        /** Odoo's amount may only be nearer to zero than the feed's, as when a person books a payment before the shop knows of it. */
        boolean isPlausible() {
            return inOdoo.signum() == 0
                    || (inOdoo.signum() == inTheFeed.signum() && inOdoo.abs().compareTo(inTheFeed.abs()) <= 0);
        }
    }

    /** The same moves, with each manual payment cut down to what no person has booked yet. A payment with nothing left is dropped. */
    List<Move> lessWhatIsPaid(List<Move> fresh) {
        Map<String, Long> firstManual = fresh.stream()
                .filter(Move::isManual)
                .collect(
                        toMap(move -> move.entry().order(), move -> move.entry().seq(), Math::min));
        var paidByHand = new HashMap<String, BigDecimal>();
        open(firstManual)
                .forEach((order, open) -> paidByHand.put(order, open.inTheFeed().subtract(open.inOdoo())));
        var left = new ArrayList<Move>();
        for (Move move : fresh) {
            if (!move.isManual()) {
                left.add(move);
                continue;
            }
            Payment payment = move.entry().payment();
            BigDecimal spared = payment.kind()
                    .signed(paidByHand.getOrDefault(move.entry().order(), BigDecimal.ZERO))
                    .max(BigDecimal.ZERO)
                    .min(payment.amount());
            paidByHand.merge(move.entry().order(), payment.kind().signed(spared).negate(), BigDecimal::add);
            if (spared.signum() == 0) {
                left.add(move);
            } else if (spared.compareTo(payment.amount()) < 0) {
                Move.of(move.entry()
                                .withData(Json.object(
                                        payment.part(payment.amount().subtract(spared)))))
                        .forEach(left::add);
            }
        }
        return left;
    }

    /** @param undelivered for each order, the first position not yet delivered. An earlier manual payment counts even with no record */
    Map<String, Open> open(Map<String, Long> undelivered) {
        List<Move> concerned = ofOrders.stream()
                .filter(move -> move.entry().orderId() != null
                        && undelivered.containsKey(move.entry().order()))
                .toList();
        Map<String, List<JsonNode>> lines = openByOrder(MoveLines.read(api, List.of(), concerned, records));
        var open = new HashMap<String, Open>();
        undelivered.forEach((order, from) -> {
            BigDecimal inTheFeed = Amounts.sum(ofOrders.stream()
                    .filter(move -> order.equals(move.entry().orderId()) && counts(move, from))
                    .map(Receivables::owed));
            List<JsonNode> ofOrder = lines.getOrDefault(order, List.of());
            BigDecimal inOdoo =
                    sumOf(ofOrder, "amount_residual_currency").setScale(inTheFeed.scale(), RoundingMode.HALF_UP);
            open.put(order, new Open(inOdoo, inTheFeed, !toMatch(ofOrder).isEmpty()));
        });
        return open;
    }

    /** Settles the orders of moves that have just been posted. Returns the lines that it read, with all those of these moves. */
    MoveLines settle(List<Move> posted, Company company) {
        if (posted.isEmpty()) {
            return MoveLines.NONE;
        }
        List<Move> whole = Lists.joined(
                posted,
                ofOrders.stream().filter(move -> move.postings() != null).toList());
        MoveLines lines = MoveLines.read(api, whole, ofOrders, records);
        boolean changed = false;
        for (Move move : posted) {
            changed |= move.entry().type() == EntryType.INVOICE && passPaymentsOn(move, lines, company);
        }
        reconcile(changed ? MoveLines.read(api, List.of(), ofOrders, records) : lines);
        return lines;
    }

    /** Sets each order's open receivables against each other, whichever came first. */
    private void reconcile(MoveLines read) {
        if (records.size() < 2) {
            return;
        }
        openByOrder(read).values().stream()
                .flatMap(lines -> toMatch(lines).stream())
                .forEach(open -> api.act(
                        Moves.LINES, "reconcile", open.stream().map(Fields::id).toList()));
    }

    /**
     * Moves an order's earlier payments to the invoice's customer, or two customers' balances would be wrong after a guest's deposit
     * or a corrected buyer. A payment that a person has given to a contact of their own stays there.
     *
     * @return whether any line was moved
     */
    private boolean passPaymentsOn(Move invoice, MoveLines read, Company company) {
        JsonNode record = records.get(invoice.origin());
        Map<Boolean, List<JsonNode>> earlier = ofOrders.stream()
                .filter(move -> invoice.entry().order().equals(move.entry().orderId())
                        && move.entry().seq() < invoice.entry().seq()
                        && records.containsKey(move.origin()))
                .collect(partitioningBy(
                        move -> move.postings() == null,
                        Collectors.mapping(move -> requireNonNull(records.get(move.origin())), Collectors.toList())));
        List<JsonNode> documents = requireNonNull(earlier.get(true));
        List<JsonNode> payments = requireNonNull(earlier.get(false));
        if (record == null
                || payments.isEmpty()
                || !(documents.isEmpty() || invoice.entry().data().has("replaces"))) {
            return false;
        }
        long customer = idIn(record, "commercial_partner_id");
        List<Long> former = documents.stream()
                .map(document -> idIn(document, "commercial_partner_id"))
                .toList();
        Terms ours = Contact.ours("partner_id.");
        List<Long> ids = payments.stream().map(Fields::id).toList();
        if (read.of(Set.copyOf(ids)).allMatch(line -> idIn(line, "partner_id") == customer)) {
            return false;
        }
        List<Long> lines = api.stream(
                        Moves.LINES,
                        "date",
                        where("move_id", "in", ids),
                        where("move_id.inalterable_hash", "=", false),
                        where("partner_id", "!=", customer),
                        anyOf(List.of(where("partner_id", "in", former), ours)))
                .filter(line -> LocalDate.parse(textIn(line, "date")).isAfter(company.lockedThrough()))
                .map(Fields::id)
                .toList();
        api.write(Moves.LINES, lines, Map.of("partner_id", customer));
        return !lines.isEmpty();
    }

    /** A payment that a person has cancelled in Odoo still counts, since the money moved. A cancelled document does not. */
    private boolean counts(Move move, long undelivered) {
        JsonNode record = records.get(move.origin());
        if (record == null) {
            return move.entry().seq() < undelivered && move.isManual() && start.takesIn(move.entry());
        }
        return move.postings() == null ? isInState(record, "posted") : !Moves.isOurDraft(record);
    }

    private Map<String, List<JsonNode>> openByOrder(MoveLines lines) {
        Map<Long, String> orderOf = ofOrders.stream()
                .filter(move -> move.entry().orderId() != null && records.containsKey(move.origin()))
                .collect(toMap(
                        move -> id(requireNonNull(records.get(move.origin()))),
                        move -> move.entry().order(),
                        (one, same) -> one));
        return lines.openOf(orderOf.keySet())
                .collect(groupingBy(
                        line -> requireNonNull(orderOf.get(idIn(line, "move_id"))), TreeMap::new, Collectors.toList()));
    }

    /** The lines of each account that has both debits and credits open. */
    private static List<List<JsonNode>> toMatch(List<JsonNode> lines) {
        return lines.stream().collect(groupingBy(line -> idIn(line, "account_id"))).values().stream()
                .filter(open -> open.stream().map(Receivables::side).distinct().count() > 1)
                .toList();
    }

    private static BigDecimal owed(Move move) {
        if (move.postings() == null) {
            Document document = move.entry().document();
            return document.heading().kind().signed(document.figures().total());
        }
        Payment payment = move.entry().payment();
        return payment.kind().signed(payment.amount()).negate();
    }

    private static int side(JsonNode line) {
        int inCurrency = line.path("amount_residual_currency").decimalValue().signum();
        return inCurrency == 0 ? line.path("amount_residual").decimalValue().signum() : inCurrency;
    }
}

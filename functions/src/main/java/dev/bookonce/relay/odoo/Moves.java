package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.OdooApi.idIn;
import static dev.bookonce.relay.odoo.OdooApi.textIn;
import static dev.bookonce.relay.odoo.OdooApi.where;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.relay.ErpTrouble;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Creates, posts and reconciles journal entries. One that a person has cancelled, or reset to a draft, is left as it is. */
record Moves(OdooApi api) {
    /** Odoo's record of each that it has, by origin. A reversal that a person makes copies the origin, and comes later. */
    Map<String, JsonNode> find(List<Move> moves) {
        return moves.isEmpty()
                ? Map.of()
                : api
                        .search(
                                Move.MODEL,
                                Move.FIELDS,
                                where(
                                        "invoice_origin",
                                        "in",
                                        moves.stream().map(Move::origin).toList()))
                        .stream()
                        .collect(toMap(
                                record -> textIn(record, "invoice_origin"), record -> record, (first, copy) -> first));
    }

    /** Odoo gives a credit note or a copy that a person makes of one of our invoices the next number of our series. */
    void requireNumbersFree(List<Move> moves, Chart chart) {
        Map<String, String> origins = moves.stream()
                .filter(move -> move.postings() == null)
                .collect(toMap(Move::title, Move::origin, (one, same) -> one));
        if (origins.isEmpty()) {
            return;
        }
        for (JsonNode record : api.search(
                Move.MODEL,
                "name invoice_origin",
                where("journal_id", "=", chart.salesJournal()),
                where("name", "in", origins.keySet()),
                where("state", "=", "posted"))) {
            if (!textIn(record, "invoice_origin").equals(origins.get(textIn(record, "name")))) {
                throw ErpTrouble.refused("Another document has its number in Odoo, most likely one made by hand: "
                        + api.link(Move.MODEL, record).url()
                        + ". Reset that to a draft, give it another number, and post it again.");
            }
        }
    }

    /** Returns Odoo's records of them. */
    Map<String, JsonNode> create(List<Move> moves, Function<Move, NewRecord> written) {
        List<Long> ids = api.create(Move.MODEL, moves.stream().map(written).toList());
        var created = new HashMap<String, JsonNode>();
        if (!ids.isEmpty()) {
            api.search(Move.MODEL, Move.FIELDS, where("id", "in", ids))
                    .forEach(record -> created.put(textIn(record, "invoice_origin"), record));
        }
        if (!ids.isEmpty()
                && !api.isRehearsal()
                && !moves.stream().map(Move::origin).allMatch(created::containsKey)) {
            throw Origin.ofAnother();
        }
        return created;
    }

    void post(List<Move> moves, Map<String, JsonNode> records) {
        var drafts = new ArrayList<Long>();
        for (Move move : moves) {
            JsonNode record = records.get(move.origin());
            if (record != null && isOurDraft(record)) {
                move.difference(record).ifPresent(difference -> {
                    throw ErpTrouble.refused("Odoo's draft of " + difference);
                });
                drafts.add(record.path("id").asLong());
            }
        }
        api.act(Move.MODEL, "action_post", drafts);
    }

    /**
     * A guest's deposit comes before anything names them, and a buyer can be corrected. Their payments then follow the invoice,
     * or two customers' balances would be wrong for good. One that a person has given to a contact of their own stays there.
     */
    void passPaymentsOn(List<Move> batch, List<Move> ofOrders, Map<String, JsonNode> records, Company company) {
        for (Move invoice : batch) {
            JsonNode record = records.get(invoice.origin());
            if (record == null || invoice.entry().type() != EntryType.INVOICE) {
                continue;
            }
            List<Move> earlier = ofOrders.stream()
                    .filter(move -> invoice.entry().order().equals(move.entry().orderId())
                            && move.entry().seq() < invoice.entry().seq())
                    .toList();
            long customer = idIn(record, "commercial_partner_id");
            List<Long> payments = earlier.stream()
                    .filter(move -> move.postings() != null)
                    .flatMap(move -> Stream.ofNullable(records.get(move.origin())))
                    .map(payment -> payment.path("id").asLong())
                    .toList();
            if (!payments.isEmpty()
                    && (invoice.entry().data().has("replaces")
                            || earlier.stream().allMatch(move -> move.postings() != null))) {
                api.write(
                        "account.move.line",
                        api
                                .search(
                                        "account.move.line",
                                        "date",
                                        where("move_id", "in", payments),
                                        where("partner_id", "!=", customer),
                                        where("partner_id.ref", "=like", Customer.OWN_REFERENCES + "%"))
                                .stream()
                                .filter(line ->
                                        LocalDate.parse(textIn(line, "date")).isAfter(company.lockedThrough()))
                                .map(line -> line.path("id").asLong())
                                .toList(),
                        Map.of("partner_id", customer));
            }
        }
    }

    /** Sets each order's open receivables against each other, whichever came first. */
    void reconcile(List<Move> ofOrders, Map<String, JsonNode> records) {
        Map<Long, String> orderOf = ofOrders.stream()
                .filter(move -> move.entry().orderId() != null && records.containsKey(move.origin()))
                .collect(toMap(
                        move -> requireNonNull(records.get(move.origin()))
                                .path("id")
                                .asLong(),
                        move -> move.entry().order(),
                        (one, same) -> one));
        if (orderOf.size() < 2) {
            return;
        }
        api
                .search(
                        "account.move.line",
                        "move_id account_id amount_residual amount_residual_currency",
                        where("move_id", "in", orderOf.keySet()),
                        where("account_type", "=", "asset_receivable"),
                        where("parent_state", "=", "posted"),
                        where("reconciled", "=", false))
                .stream()
                .collect(groupingBy(
                        line -> orderOf.get(idIn(line, "move_id")) + " " + idIn(line, "account_id"),
                        TreeMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .filter(open -> open.stream().map(Moves::side).distinct().count() > 1)
                .forEach(open -> api.act(
                        "account.move.line",
                        "reconcile",
                        open.stream().map(line -> line.path("id").asLong()).toList()));
    }

    void discardDrafts(List<Move> moves) {
        api.act(
                Move.MODEL,
                "unlink",
                find(moves).values().stream()
                        .filter(Moves::isOurDraft)
                        .map(record -> record.path("id").asLong())
                        .toList());
    }

    private static boolean isOurDraft(JsonNode record) {
        return textIn(record, "state").equals("draft")
                && !record.path("posted_before").asBoolean();
    }

    private static int side(JsonNode line) {
        int inCurrency = line.path("amount_residual_currency").decimalValue().signum();
        return inCurrency == 0 ? line.path("amount_residual").decimalValue().signum() : inCurrency;
    }
}

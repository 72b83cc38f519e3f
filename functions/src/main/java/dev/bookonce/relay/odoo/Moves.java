package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.OdooApi.idIn;
import static dev.bookonce.relay.odoo.OdooApi.textIn;
import static dev.bookonce.relay.odoo.OdooApi.where;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.relay.ErpTrouble;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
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

    /** Returns Odoo's records of them. */
    Map<String, JsonNode> create(List<Move> moves, Function<Move, NewRecord> written) {
        List<Long> ids = api.create(Move.MODEL, moves.stream().map(written).toList());
        var created = new HashMap<String, JsonNode>();
        if (!ids.isEmpty()) {
            api.search(Move.MODEL, Move.FIELDS, where("id", "in", ids))
                    .forEach(record -> created.put(
                            moves.get(ids.indexOf(record.path("id").asLong())).origin(), record));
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

package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.anyOf;
import static dev.bookonce.relay.odoo.Terms.where;

import dev.bookonce.support.Lists;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The lines of some moves, as one search found them. The cost of goods is left out, since Odoo works that out anew at each posting. */
record MoveLines(List<JsonNode> all) {
    static final MoveLines NONE = new MoveLines(List.of());

    private static final String RECEIVABLE = "asset_receivable";
    private static final String FIELDS =
            "move_id account_id account_type partner_id parent_state reconciled tax_tag_ids balance amount_residual amount_residual_currency";

    /**
     * @param others the moves of which only the receivable is read
     * @param records Odoo's records of the moves, by origin
     */
    static MoveLines read(OdooApi api, List<Move> whole, List<Move> others, Map<String, JsonNode> records) {
        List<Long> ids = ids(Lists.joined(whole, others), records);
        return ids.isEmpty()
                ? NONE
                : new MoveLines(api.search(
                        Moves.LINES,
                        FIELDS,
                        where("move_id", "in", ids),
                        where("display_type", "!=", "cogs"),
                        anyOf(List.of(
                                where("move_id", "in", ids(whole, records)), where("account_type", "=", RECEIVABLE)))));
    }

    Stream<JsonNode> of(Set<Long> moves) {
        return all.stream().filter(line -> moves.contains(idIn(line, "move_id")));
    }

    /** The posted receivables that are not settled. */
    Stream<JsonNode> openOf(Set<Long> moves) {
        return of(moves)
                .filter(line -> textIn(line, "account_type").equals(RECEIVABLE)
                        && textIn(line, "parent_state").equals("posted")
                        && !line.path("reconciled").asBoolean());
    }

    private static List<Long> ids(List<Move> moves, Map<String, JsonNode> records) {
        return moves.stream()
                .flatMap(move -> Stream.ofNullable(records.get(move.origin())))
                .map(Fields::id)
                .distinct()
                .toList();
    }
}

package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.isInState;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.allOf;
import static dev.bookonce.relay.odoo.Terms.anyOf;
import static dev.bookonce.relay.odoo.Terms.where;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.relay.ErpTrouble;
import dev.bookonce.support.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Creates and posts journal entries. An entry that a person has cancelled, or reset to a draft, is left as it is. */
record Moves(OdooApi api, Journals journals) {
    static final String LINES = "account.move.line";

    private static final Pattern BREAKS_THE_HASH_CHAIN =
            Pattern.compile("A gap has been detected|same sequence prefix has a higher");

    /**
     * @param byOrigin the records of the moves that were looked for
     * @param namesakes the posted documents in the shop's journals that have the number of one that is due
     */
    record Found(Map<String, JsonNode> byOrigin, List<JsonNode> namesakes) {}

    /** Like {@link #find}, and the same search finds what {@link #makeRoomFor} needs. */
    Found findWithNamesakes(List<Move> moves, List<Move> due) {
        List<String> numbers = due.stream()
                .filter(move -> move.postings() == null)
                .map(Move::title)
                .toList();
        if (numbers.isEmpty()) {
            return new Found(find(moves), List.of());
        }
        List<String> origins = moves.stream().map(Move::origin).toList();
        List<Long> ours = Lists.joined(
                List.of(journals.sales()),
                journals.all().stream().map(Fields::id).toList());
        Object numbered =
                allOf(where("journal_id", "in", ours), where("name", "in", numbers), where("state", "=", "posted"));
        List<JsonNode> found = api.search(
                Move.MODEL,
                Move.FIELDS + " reversed_entry_id",
                anyOf(List.of(Origin.ofAMove("in", origins), numbered)));
        return new Found(
                byOrigin(found.stream().filter(record -> origins.contains(Origin.in(record)))),
                found.stream()
                        .filter(record -> isInState(record, "posted")
                                && ours.contains(idIn(record, "journal_id"))
                                && numbers.contains(textIn(record, "name")))
                        .toList());
    }

    /** Odoo's records of these moves, by origin. */
    Map<String, JsonNode> find(List<Move> moves) {
        return withOrigins(moves.stream().map(Move::origin).toList());
    }

    Map<String, JsonNode> withOrigins(List<String> origins) {
        return origins.isEmpty()
                ? Map.of()
                : byOrigin(api.stream(Move.MODEL, Move.FIELDS, Origin.ofAMove("in", origins)));
    }

    /** Changes to a further journal if a document made by hand has the number of one of these moves. Returns such numbers. */
    Set<String> makeRoomFor(List<Move> moves, List<JsonNode> namesakes) {
        Map<String, String> origins = moves.stream()
                .filter(move -> move.postings() == null)
                .collect(toMap(Move::title, Move::origin, (one, same) -> one));
        var taken = new HashSet<String>();
        for (JsonNode record : namesakes) {
            if (!origins.containsKey(textIn(record, "name"))) {
                continue;
            }
            if (Origin.in(record).isEmpty() || idIn(record, "reversed_entry_id") > 0) {
                journals.leave(idIn(record, "journal_id"));
                taken.add(textIn(record, "name"));
            } else if (!Origin.in(record).equals(origins.get(textIn(record, "name")))) {
                throw ErpTrouble.refused(
                        "Another document of BookOnce's, or a copy of one, has its number in Odoo: "
                                + api.link(Move.MODEL, record).url()
                                + ". If that is the same sale, skip this entry. If not, reset that to a draft, give it another number, and post it again.");
            }
        }
        return taken;
    }

    /** Returns the created records, by origin. */
    Map<String, JsonNode> create(Map<String, NewRecord> byOrigin) {
        List<Long> ids = api.create(Move.MODEL, List.copyOf(byOrigin.values()));
        var created = new HashMap<String, JsonNode>();
        if (!ids.isEmpty()) {
            api.search(Move.MODEL, Move.FIELDS, where("id", "in", ids))
                    .forEach(record -> created.put(Origin.in(record), record));
        }
        if (!api.isRehearsal() && !created.keySet().containsAll(byOrigin.keySet())) {
            throw Origin.ofAnother();
        }
        return created;
    }

    void post(List<Move> moves, Map<String, JsonNode> records) {
        var drafts = new ArrayList<JsonNode>();
        for (Move move : moves) {
            JsonNode record = records.get(move.origin());
            if (record != null && isOurDraft(record)) {
                move.difference(record).ifPresent(difference -> {
                    throw ErpTrouble.refused("Odoo's draft of " + difference);
                });
                Defaults.requireTheUsersCompany(record);
                drafts.add(record);
            }
        }
        try {
            postDrafts(drafts);
        } catch (ErpTrouble trouble) {
            // A journal that is locked by hash takes no gap in its numbers, so the next try begins a chain in another.
            if (drafts.size() == 1 && trouble.says(BREAKS_THE_HASH_CHAIN)) {
                journals.leave(idIn(drafts.get(0), "journal_id"));
                actOnOurDrafts("unlink", drafts);
            }
            throw trouble;
        }
    }

    void postDrafts(Collection<JsonNode> records) {
        actOnOurDrafts("action_post", records);
    }

    void discardDrafts(List<Move> moves) {
        actOnOurDrafts("unlink", find(moves).values());
    }

    static boolean isOurDraft(JsonNode record) {
        return isInState(record, "draft") && !record.path("posted_before").asBoolean();
    }

    private void actOnOurDrafts(String method, Collection<JsonNode> records) {
        api.act(
                Move.MODEL,
                method,
                records.stream().filter(Moves::isOurDraft).map(Fields::id).toList());
    }

    /** The oldest record of an origin wins, since a reversal that a person makes copies the origin. */
    private static Map<String, JsonNode> byOrigin(Stream<JsonNode> records) {
        return records.collect(toMap(Origin::in, record -> record, (first, copy) -> first));
    }
}

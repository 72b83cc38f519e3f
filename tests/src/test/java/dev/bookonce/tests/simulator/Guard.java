package dev.bookonce.tests.simulator;

import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.json.Json;
import dev.bookonce.feed.FeedHead;
import dev.bookonce.runtime.Http;
import dev.bookonce.support.Words;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Condition;
import dev.bookonce.table.Key;
import dev.bookonce.table.Range;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import dev.bookonce.tests.world.StoredRows;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The guards that a history can do without. Each is taken away at a port: production code has no switch for it. */
enum Guard {
    /** Event rows are never found, and are written with no condition. */
    EVENT_CONDITION,
    /** An order's row is written with no condition. */
    VERSION_CONDITION,
    /** An order's row is read with its watermark in 1970. */
    WATERMARK,
    /** An order's row is read without the ids of the sales and transactions that it has booked. */
    BUSINESS_KEYS,
    /** The shop's counters are written with no condition. */
    COUNTER_CONDITION,
    /** Feed entries and document numbers are written with no condition. */
    ENTRY_CONDITION,
    /** Every listing of orders comes back empty. */
    SWEEP,
    /** A destination's row is stored as if nothing were being sent. */
    SENDING_ROW,
    /** A resume reaches the API naming whichever entry is next by then, and the revision of that moment. */
    RESUMED_ENTRY,

    /** A resume reaches the API with its own entry, and the revision of that moment. */
    RESUMED_REVISION,

    /** Whatever settles one of an order's holds is stored as settling each that it had. */
    ONE_HOLD_AT_A_TIME,
    /** The pass over the orders that follows a new trigger finds none. */
    TRIGGER_SCAN,

    /** Nothing comes back to a quiet order: no audit can save its state, and the sweep goes on from its last run. */
    SECOND_LOOKS,
    /** The last audit's report is read as naming orders to check again, and no faults that stand meanwhile. */
    STANDING_FAULTS,
    /** The shop's counters are read without the day that its books are closed through. */
    CLOSED_PERIOD,
    /** A payout's row is never found, and is written with no condition. */
    PAYOUT_ROW,
    /** The sweep and the listing of payouts are read as having begun after any period's end, and as having found nothing to wait for. */
    LOOK_BEFORE_CLOSING,
    /** Nothing leads from a transaction to the payout that has booked it. */
    PAYOUT_INDEX,
    /** An order that a job read in a page is written with no condition. The workers keep theirs. */
    PAGE_CONDITION,
    /** Orders that share a transaction are written with no condition. One that is alone keeps its own. */
    SHARED_CONDITIONS,

    /** Once a read of a WooCommerce order has shown something doubtful, the next is a copy of it. */
    SECOND_READ,
    /** A webhook is taken for a repeat if an earlier one had its delivery id. */
    OWN_DELIVERY_KEYS,
    /** PrestaShop's listing of credit slips by their date comes back empty. */
    SLIP_LISTING,

    /** A PrestaShop in Berlin names a zone that has summer time all year, so that no hour is known to repeat. */
    REPEATED_HOUR;

    private static final Pattern RESUME = Pattern.compile("/v1/shops/(.+)/destinations/(.+)/resume");

    private static final Pattern WOOCOMMERCE_LISTING = Pattern.compile("/orders\\?(?!.*include=)");
    private static final String FAR_AHEAD = "2100-01-01T00:00:00Z";

    List<Write> withoutIt(List<Write> transaction) {
        return this == SHARED_CONDITIONS && !SharedCommits.isOne(transaction)
                ? transaction
                : transaction.stream().map(this::withoutIt).toList();
    }

    private Write withoutIt(Write write) {
        if (!(write instanceof Write.Put put)) {
            return write;
        }
        Key key = put.key();
        if (this == SENDING_ROW && key.sort().startsWith("destination#")) {
            return new Write.Put(edited(put.row(), state -> state.put("sending", false)), put.condition());
        }

        if (this == SECOND_LOOKS && key.sort().equals("audit")) {
            return new Write.Put(put.row(), new Condition.AtVersion(Long.MAX_VALUE));
        }
        if (this == ONE_HOLD_AT_A_TIME && isOrder(key)) {
            return new Write.Put(edited(put.row(), Guard::settleTheOtherHolds), put.condition());
        }
        boolean unconditional = switch (this) {
            case EVENT_CONDITION -> isEvent(key);
            case VERSION_CONDITION, PAGE_CONDITION, SHARED_CONDITIONS -> isOrder(key);
            case PAYOUT_ROW -> isPayout(key);
            case PAYOUT_INDEX -> isOfThePayoutIndex(key);
            case COUNTER_CONDITION -> key.sort().equals(FeedHead.SORT_KEY);
            case ENTRY_CONDITION -> key.partition().matches(".*#(feed|documents)");
            default -> false;
        };
        return unconditional ? new Write.Put(put.row(), new Condition.None()) : put;
    }

    /** Null for a row that is not to be found. */
    Row withoutIt(Row row) {
        if (this == WATERMARK && isOrder(row.key())) {
            return edited(row, order -> {
                if (order.get("seen") instanceof ObjectNode seen) {
                    seen.put("updatedAt", Instant.EPOCH.toString());
                }
            });
        }
        if (this == SECOND_LOOKS && row.key().sort().equals("sweep")) {
            return edited(
                    row,
                    sweep -> sweep.set("cursor", sweep.path(sweep.hasNonNull("finishedAt") ? "finishedAt" : "cursor")));
        }
        if (this == BUSINESS_KEYS && isOrder(row.key())) {
            return edited(row, order -> {
                order.withObject("/booked").putObject("sales");
                order.withObject("/booked").putArray("transactions");
            });
        }
        if (this == LOOK_BEFORE_CLOSING && row.key().sort().equals("sweep")) {
            return edited(row, sweep -> sweep.put("lookedAt", FAR_AHEAD));
        }
        if (this == LOOK_BEFORE_CLOSING && row.key().sort().equals("payout-look")) {
            return edited(row, looks -> {
                if (looks.get("last") instanceof ObjectNode last) {
                    last.put("begunAt", FAR_AHEAD).put("booksPayouts", false);
                    List.of("charges", "deductions").forEach(last::putObject);
                }
            });
        }
        if (this == PAYOUT_INDEX && isOfThePayoutIndex(row.key())) {
            return null;
        }
        if (this == CLOSED_PERIOD && row.key().sort().equals(FeedHead.SORT_KEY)) {
            return edited(row, counters -> counters.remove("closedThrough"));
        }
        return (this == EVENT_CONDITION && isEvent(row.key())) || (this == PAYOUT_ROW && isPayout(row.key()))
                ? null
                : row;
    }

    Page<Row> withoutIt(Range range, Page<Row> page) {
        if (this == STANDING_FAULTS && range.partition().endsWith("#audits") && range.limit() == 1) {
            return page.map(row -> edited(
                    row,
                    report -> report.path("findings")
                            .forEach(finding -> ((ObjectNode) finding).put("kind", "deferred"))));
        }
        return this == TRIGGER_SCAN && range.partition().endsWith("#orders") ? new Page<>(List.of(), null) : page;
    }

    /** The body that a request reaches the API with. */
    String withoutIt(String path, String body, Table table) {
        Matcher resume = RESUME.matcher(path);
        if ((this != RESUMED_ENTRY && this != RESUMED_REVISION) || !resume.matches()) {
            return body;
        }
        Key key = new StoredRows(resume.group(1)).destination(resume.group(2)).key();
        JsonNode now = new Cell<>(key, JsonNode.class).value(table).orElseThrow();
        ObjectNode request = Json.read(body, ObjectNode.class).set("revision", now.at("/interventions/revision"));
        return Json.write(
                this == RESUMED_ENTRY ? request.put("seq", now.path("position").asLong() + 1) : request);
    }

    static Http withoutAll(Set<Guard> removed, Http shop) {
        Http reached = shop;
        for (Guard guard : removed) {
            reached = guard.withoutIt(reached);
        }
        return reached;
    }

    private Http withoutIt(Http shop) {
        return switch (this) {
            case SWEEP -> withoutListings(withoutListing("\\w+", shop));
            case SLIP_LISTING -> withoutListing("order_slip", shop);

            case REPEATED_HOUR ->
                request -> {
                    Http.Result result = shop.send(request);
                    return result instanceof Http.Reply reply
                            ? new Http.Reply(
                                    reply.status(),
                                    reply.headers(),
                                    reply.body().replace("Europe/Berlin", "Etc/GMT-2"))
                            : result;
                };
            default -> shop;
        };
    }

    /** @param resources a pattern for those of PrestaShop */
    private static Http withoutListing(String resources, Http shop) {
        return request -> Words.text(request.url().getQuery()).matches("url=" + resources + "&.*filter\\[date_.*")
                ? new Http.Reply(200, Map.of(), "[]")
                : shop.send(request);
    }

    private static Http withoutListings(Http shop) {
        return request -> {
            if (Words.text(request.body()).contains("query Orders(")) {
                return new Http.Reply(
                        200,
                        Map.of(),
                        "{\"data\": {\"orders\": {\"nodes\": [], \"pageInfo\": {\"hasNextPage\": false}}}}");
            }
            return WOOCOMMERCE_LISTING.matcher(request.url().toString()).find()
                    ? new Http.Reply(200, Map.of("X-WP-Total", "0"), "[]")
                    : shop.send(request);
        };
    }

    /** A settlement is written with the order due at that very moment, which tells it from later writes. */
    private static void settleTheOtherHolds(ObjectNode order) {
        ArrayNode settlements = order.withArray("/booked/settlements");
        if (settlements.path(settlements.size() - 1) instanceof ObjectNode last
                && last.path("at").equals(order.at("/progress/due"))) {
            order.at("/progress/standing/holds")
                    .forEach(hold -> settlements.add(last.deepCopy().set("hold", hold.path("key"))));
        }
    }

    private static boolean isEvent(Key key) {
        return key.sort().startsWith("event#");
    }

    private static boolean isPayout(Key key) {
        return key.partition().endsWith("#payouts");
    }

    private static boolean isOfThePayoutIndex(Key key) {
        return key.partition().endsWith("#payout-index");
    }

    static boolean isOrder(Key key) {
        return key.partition().endsWith("#orders");
    }

    private static Row edited(Row row, Consumer<ObjectNode> edit) {
        var value = (ObjectNode) Json.MAPPER.readTree(row.json());
        edit.accept(value);
        return new Row(row.key(), row.version(), row.format(), Json.write(value), row.expires());
    }
}

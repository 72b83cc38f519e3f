package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.id;
import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.isInState;
import static dev.bookonce.relay.odoo.Fields.recordsIn;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Fields.within;
import static dev.bookonce.relay.odoo.Terms.ACTIVE;
import static dev.bookonce.relay.odoo.Terms.allOf;
import static dev.bookonce.relay.odoo.Terms.anyOf;
import static dev.bookonce.relay.odoo.Terms.where;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.relay.ErpTrouble;
import dev.bookonce.support.Words;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Creates stock transfers, completes them, and gives each its own date. */
final class Transfers {
    private static final String FIELDS = "name origin state date_done write_date";

    private static final String WAREHOUSES = "warehouse_view_ids";
    private static final List<String> ENDED = List.of("done", "cancel");

    /** A transfer that was written this long after its completion has already been given a date, by BookOnce or a person. */
    private static final Duration COMPLETING = Duration.ofMinutes(1);

    /** A location, with the operations of its warehouse. */
    record Place(long location, long deliveries, long receipts) {}

    private final OdooApi api;
    private final Company company;
    private final Map<String, String> mapped;
    private @Nullable List<JsonNode> locations;

    Transfers(OdooApi api, Company company, Map<String, String> mapped) {
        this.api = api;
        this.company = company;
        this.mapped = mapped;
    }

    Map<String, JsonNode> find(List<Transfer> transfers, Orders orders) {
        return transfers.isEmpty()
                ? Map.of()
                : api.stream(Transfer.MODEL, FIELDS, sourceOf(transfers, orders))
                        .collect(toMap(Origin::in, record -> record, (first, copy) -> first));
    }

    /** The moves that are done, by the origin of their transfer. */
    Map<String, List<JsonNode>> movesOf(List<Transfer> transfers, Orders orders) {
        Map<Long, String> origins =
                api.stream(Transfer.MODEL, FIELDS, sourceOf(transfers, orders)).collect(toMap(Fields::id, Origin::in));
        return api.stream(
                        "stock.move",
                        "picking_id product_id product_uom quantity",
                        where("picking_id", "in", origins.keySet()),
                        where("state", "=", "done"))
                .collect(groupingBy(move -> requireNonNull(origins.get(idIn(move, "picking_id")))));
    }

    /** A search term for these transfers. Those made by version 0.2.0 have only the origin as their source. */
    private static List<Object> sourceOf(List<Transfer> transfers, Orders orders) {
        Stream<String> sources = transfers.stream().flatMap(each -> Stream.of(each.source(orders), each.origin()));
        return where(Origin.FIELD_OF_TRANSFERS, "in", sources.toList());
    }

    /** @param recipients gives the partner of an entry's order, if it has one yet */
    void create(
            List<Transfer> transfers,
            Products products,
            Orders orders,
            Function<FeedEntry, Optional<Long>> recipients) {
        // Checked here, since Odoo would refuse only after the batch's later documents are posted.
        transfers.stream()
                .flatMap(transfer -> transfer.units().keySet().stream())
                .filter(code -> products.of(code).tracked())
                .forEach(code -> {
                    throw ErpTrouble.refused(
                            "Odoo tracks " + code
                                    + " by lot or serial number, which the shop does not give. Track it by quantity, or make the transfer by hand.");
                });
        List<NewRecord> records = transfers.stream()
                .map(transfer -> written(transfer, products, orders)
                        .link("partner_id", recipients.apply(transfer.entry()).stream()))
                .toList();
        api.create(Transfer.MODEL, records);
    }

    /** Sets the partner of transfers that were made before any document named the buyer. */
    void address(List<Transfer> transfers, Orders orders, long partner) {
        if (!transfers.isEmpty()) {
            List<Long> ids = api.ids(Transfer.MODEL, sourceOf(transfers, orders), where("partner_id", "=", false));
            api.write(Transfer.MODEL, ids, Map.of("partner_id", partner));
        }
    }

    /** Returns Odoo's records of the transfers. Odoo dates a transfer on completion, so the right date is written afterwards. */
    Map<String, JsonNode> complete(List<Transfer> transfers, Orders orders) {
        Map<String, JsonNode> records = find(transfers, orders);
        if (records.size() < transfers.size() && !api.isRehearsal()) {
            throw Origin.ofAnother();
        }
        List<Long> open = ids(records, record -> !ENDED.contains(textIn(record, "state")));
        api.act(Transfer.MODEL, "action_confirm", ids(records, record -> isInState(record, "draft")));
        takeInFull(open);
        api.act(Transfer.MODEL, "button_validate", open);
        Map<String, JsonNode> done = open.isEmpty() ? records : find(transfers, orders);
        if (!ids(done, record -> !ENDED.contains(textIn(record, "state"))).isEmpty()) {
            throw ErpTrouble.refused("Odoo did not complete the transfer, and wants a person to. Validate it there.");
        }
        var undated = new TreeMap<LocalDate, List<Long>>();
        for (Transfer transfer : transfers) {
            JsonNode record = done.get(transfer.origin());
            LocalDate day = company.openDay(transfer.entry().date());
            if (record != null && isInState(record, "done") && isUndated(record, day)) {
                undated.computeIfAbsent(day, any -> new ArrayList<>()).add(id(record));
            }
        }
        undated.forEach((day, ids) ->
                api.write(Transfer.MODEL, ids, Map.of("date_done", Fields.TIME.format(day.atTime(LocalTime.NOON)))));
        return done;
    }

    void discardDrafts(List<Transfer> transfers, Orders orders) {
        api.act(Transfer.MODEL, "unlink", ids(find(transfers, orders), record -> isInState(record, "draft")));
    }

    /** @param name of a location that the settings map; empty for the stock of the company's first warehouse */
    Place place(String name) {

        Optional<JsonNode> location = name.isEmpty() ? Optional.empty() : Optional.of(internalLocation(name));
        JsonNode warehouse = locations()
                .flatMap(each -> recordsIn(each, WAREHOUSES))
                .filter(each -> each.path("active").asBoolean())
                .sorted(Comparator.comparingLong(Fields::id))
                .filter(each -> location.isEmpty() || idIn(location.get(), "warehouse_id") == id(each))
                .findFirst()
                .orElseThrow(() -> ErpTrouble.refused(
                        "Odoo has no warehouse" + (name.isEmpty() ? "" : " for " + name) + ". Create one."));
        long stock = location.map(Fields::id).orElse(idIn(warehouse, "lot_stock_id"));
        return new Place(stock, idIn(warehouse, "out_type_id"), idIn(warehouse, "in_type_id"));
    }

    private JsonNode internalLocation(String name) {
        return locations()
                .filter(each -> textIn(each, "usage").equals("internal")
                        && textIn(each, "complete_name").equals(name))
                .findFirst()
                .orElseThrow(() -> ErpTrouble.refused("Odoo has no internal location " + name
                        + ". Give its full name, such as WH/Stock, in the destination's locations."));
    }

    /** Sets each move to its full quantity, since the goods have gone. By itself Odoo would move only what it could reserve. */
    private void takeInFull(List<Long> transfers) {
        if (transfers.isEmpty()) {
            return;
        }
        api.stream(
                        "stock.move",
                        "product_uom_qty quantity",
                        where("picking_id", "in", transfers),
                        where("state", "not in", ENDED))
                .filter(move -> !move.path("quantity").equals(move.path("product_uom_qty")))
                .collect(groupingBy(
                        move -> move.path("product_uom_qty"), Collectors.mapping(Fields::id, Collectors.toList())))
                .forEach((demand, moves) -> api.write("stock.move", moves, Map.of("quantity", demand)));
    }

    private NewRecord written(Transfer transfer, Products products, Orders orders) {
        String orderName = orders.nameOf(transfer.entry());
        Place place = place(mapped.getOrDefault(Words.text(transfer.locationId()), ""));
        long from = transfer.isReturn() ? customers() : place.location();
        long to = transfer.isReturn() ? place.location() : customers();
        String label =
                (transfer.isReturn() ? "Return of " : "Delivery of ") + transfer.units() + ", order " + orderName;
        var record = NewRecord.of(label, "transfer", transfer.entry().id(), transfer.part())
                .set(Origin.FIELD_OF_TRANSFERS, transfer.source(orders))
                .link("picking_type_id", transfer.isReturn() ? place.receipts() : place.deliveries())
                .link("location_id", from)
                .link("location_dest_id", to);
        transfer.units()
                .forEach((code, units) -> record.add(
                        "move_ids",
                        NewRecord.line()
                                .link("product_id", products.of(code).id())
                                .link("product_uom", products.of(code).unit())
                                .set("product_uom_qty", units)
                                .set("description_picking", "Order " + orderName)
                                .link("location_id", from)
                                .link("location_dest_id", to)));
        return record;
    }

    private long customers() {
        return locations()
                .filter(each -> textIn(each, "usage").equals("customer"))
                .map(Fields::id)
                .findFirst()
                .orElseThrow(() -> ErpTrouble.refused("Odoo has no location for customers. Create one."));
    }

    /** Those for customers, those that the settings name, and the top one of each warehouse, which brings the warehouse with it. */
    private Stream<JsonNode> locations() {
        if (locations == null) {
            Object ours = allOf(
                    company.owns(),
                    anyOf(List.of(where(WAREHOUSES, "!=", false), where("complete_name", "in", mapped.values()))));
            locations = api.search(
                    "stock.location",
                    "complete_name usage warehouse_id "
                            + within(WAREHOUSES, "active lot_stock_id out_type_id in_type_id"),
                    ACTIVE,
                    anyOf(List.of(where("usage", "=", "customer"), ours)));
        }
        return locations.stream();
    }

    private static boolean isUndated(JsonNode record, LocalDate day) {
        LocalDateTime completed = LocalDateTime.parse(textIn(record, "date_done"), Fields.TIME);
        if (completed.toLocalDate().equals(day)) {
            return false;
        }
        LocalDateTime written = LocalDateTime.parse(textIn(record, "write_date"), Fields.TIME);
        return Duration.between(completed, written).abs().compareTo(COMPLETING) < 0;
    }

    private static List<Long> ids(Map<String, JsonNode> records, Predicate<JsonNode> which) {
        return records.values().stream().filter(which).map(Fields::id).sorted().toList();
    }
}

package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.idIn;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * The partner of each new record. An order stays with the partner that it has in Odoo, until its buyer is corrected.
 *
 * @param records Odoo's records of the orders, by origin
 */
record Addressees(Partners partners, Orders orders, Map<String, JsonNode> records) {
    /** Finds or creates the partners of the entries that are about to get records. */
    void findOrCreate(List<FeedEntry> entries) {
        partners.findOrCreate(entries.stream()
                .filter(entry -> hasOne(entry) && ofAnEarlierDocument(entry).isEmpty())
                .map(orders::customerOf)
                .toList());
        partners.makeFitToSend(entries.stream()
                .filter(entry -> entry.type().issuesDocument())
                .collect(toMap(
                        entry -> of(entry).orElseThrow().address(), orders::customerOf, (earlier, later) -> later)));
    }

    /** Empty for a payout or a statement, and for goods whose order has no document yet. */
    Optional<Partners.Partner> of(FeedEntry entry) {
        return Optional.of(entry)
                .filter(this::hasOne)
                .map(any -> ofAnEarlierDocument(entry).orElseGet(() -> partners.of(orders.customerOf(entry))));
    }

    private boolean hasOne(FeedEntry entry) {
        return entry.type() == EntryType.STOCK
                ? orders.documentsAround(entry).findAny().isPresent()
                : entry.type().isOfAnOrder();
    }

    private Optional<Partners.Partner> ofAnEarlierDocument(FeedEntry entry) {
        return orders.documentsAround(entry)
                .filter(document -> records.containsKey(Origin.of(document, ""))
                        && orders.customerOf(document)
                                .reference()
                                .equals(orders.customerOf(entry).reference()))
                .map(document -> requireNonNull(records.get(Origin.of(document, ""))))
                .filter(record -> idIn(record, "partner_id") > 0)
                .map(record -> new Partners.Partner(idIn(record, "partner_id"), idIn(record, "commercial_partner_id")))
                .reduce((earlier, later) -> later);
    }
}

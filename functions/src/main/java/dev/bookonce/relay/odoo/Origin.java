package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.anyOf;
import static dev.bookonce.relay.odoo.Terms.where;

import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.relay.ErpTrouble;
import dev.bookonce.support.Digest;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The mark by which each record is found again. */
final class Origin {
    /** Odoo neither shows nor prints this field on a customer's invoice. */
    static final String FIELD_OF_DOCUMENTS = "invoice_source_email";

    /** Documents made by version 0.2.0 have their origin in this field too. */
    static final String FIELD_OF_ENTRIES = "invoice_origin";

    static final String FIELD_OF_TRANSFERS = "origin";

    private static final Pattern MARK = Pattern.compile("BookOnce (\\d{1,15})\\b.*");

    private Origin() {}

    /** @param part tells apart the records of one entry; empty for its first */
    static String of(FeedEntry entry, String part) {
        return "BookOnce " + entry.seq() + part + " " + Digest.of(entry.id(), entry.at()) + " " + markOf(entry.shop());
    }

    /** Empty if the record has none. */
    static String in(JsonNode record) {
        return matchIn(record).map(MatchResult::group).orElse("");
    }

    static Optional<Long> positionIn(JsonNode record) {
        return matchIn(record).map(found -> Long.valueOf(found.group(1)));
    }

    /** A search term for the journal entries whose origin matches. */
    static Terms ofAMove(String operator, Object value) {
        return anyOf(List.of(where(FIELD_OF_DOCUMENTS, operator, value), where(FIELD_OF_ENTRIES, operator, value)));
    }

    /** A search pattern for all of a shop's origins. */
    static String anyIn(String shop) {
        return "%BookOnce % " + markOf(shop);
    }

    /** For an external id that leads to a record with another origin, as it does after BookOnce's table has been restored. */
    static ErpTrouble ofAnother() {
        return ErpTrouble.refused(
                "Odoo has a record under its external id that was made from an earlier booking of it, or whose source has been edited. See \"After a restore\" in docs/odoo.md.");
    }

    /** The ending that all of a shop's origins share. */
    static String markOf(String shop) {
        return Digest.of(shop).substring(0, 8);
    }

    private static Optional<MatchResult> matchIn(JsonNode record) {
        return Stream.of(FIELD_OF_DOCUMENTS, FIELD_OF_ENTRIES, FIELD_OF_TRANSFERS)
                .flatMap(field -> MARK.matcher(textIn(record, field)).results())
                .findFirst();
    }
}

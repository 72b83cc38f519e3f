package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.OdooApi.ACTIVE;
import static dev.bookonce.relay.odoo.OdooApi.idIn;
import static dev.bookonce.relay.odoo.OdooApi.idsIn;
import static dev.bookonce.relay.odoo.OdooApi.textIn;
import static dev.bookonce.relay.odoo.OdooApi.where;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.support.Markup;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * One of the company's taxes on sales, switched on or not.
 *
 * @param parts its lines of repartition, for invoices and for credit notes
 * @param positions the fiscal positions that it is in
 */
record SalesTax(JsonNode fields, List<JsonNode> parts, List<Position> positions) {
    private static final String FIELDS =
            "name amount amount_type price_include tax_exigibility sequence active tax_scope country_code fiscal_position_ids original_tax_ids invoice_label invoice_legal_notes";

    /**
     * @param country 0 if the position is not for one country
     * @param foreignVat whether the company is registered there
     */
    record Position(
            long id,
            long country,
            boolean forAGroup,
            boolean domestic,
            boolean needsAVatId,
            boolean automatic,
            boolean forServices,
            boolean foreignVat,
            boolean hasWording) {
        /** No field says that a position is for services, so its English name has to. */
        static Position of(JsonNode position) {
            return new Position(
                    OdooApi.id(position),
                    idIn(position, "country_id"),
                    idIn(position, "country_group_id") > 0,
                    position.path("is_domestic").asBoolean(),
                    position.path("vat_required").asBoolean(),
                    position.path("auto_apply").asBoolean(),
                    textIn(position, "name").toLowerCase(Locale.ROOT).contains("service"),
                    !textIn(position, "foreign_vat").isEmpty(),
                    hasText(position, "note"));
        }
    }

    /** In Odoo's own order. */
    static List<SalesTax> readAll(OdooApi api, Company company) {
        // The taxes come first, so that one which is created meanwhile is never seen without its parts.
        List<JsonNode> taxes =
                api.search("account.tax", FIELDS, where("type_tax_use", "=", "sale"), company.uses("company_id"));
        Map<Long, List<JsonNode>> parts =
                partsOf(api, where("tax_id.type_tax_use", "=", "sale"), company.uses("company_id"));
        Map<Long, Position> positions = api.stream(
                        "account.fiscal.position",
                        "name country_id country_group_id is_domestic vat_required auto_apply foreign_vat note",
                        ACTIVE,
                        company.uses("company_id"))
                .collect(toMap(OdooApi::id, Position::of));
        return taxes.stream()
                .sorted(Comparator.comparing(tax -> tax.path("sequence").asInt()))
                .map(tax -> new SalesTax(
                        tax,
                        parts.getOrDefault(OdooApi.id(tax), List.of()),
                        idsIn(tax, "fiscal_position_ids").stream()
                                .flatMap(id -> Stream.ofNullable(positions.get(id)))
                                .toList()))
                .toList();
    }

    /** The lines of repartition, by the id of their tax. */
    static Map<Long, List<JsonNode>> partsOf(OdooApi api, Object... terms) {
        return api.stream(
                        "account.tax.repartition.line",
                        "tax_id document_type repartition_type account_id tag_ids",
                        terms)
                .collect(groupingBy(part -> idIn(part, "tax_id")));
    }

    long id() {
        return OdooApi.id(fields);
    }

    String name() {
        return textIn(fields, "name");
    }

    BigDecimal percent() {
        return fields.path("amount").decimalValue();
    }

    boolean isActive() {
        return fields.path("active").asBoolean();
    }

    boolean isPlain() {
        return textIn(fields, "amount_type").equals("percent")
                && textIn(fields, "tax_exigibility").equals("on_invoice");
    }

    boolean isOurs() {
        return OwnNames.isShared(name());
    }

    boolean isForServices() {
        return textIn(fields, "tax_scope").equals("service");
    }

    /** Whether a fiscal position puts this tax in place of another. */
    boolean replacesAny() {
        return !fields.path("original_tax_ids").isEmpty();
    }

    boolean hasWording() {
        return hasText(fields, "invoice_legal_notes");
    }

    /** @param type {@code base} or {@code tax} */
    List<JsonNode> parts(DocumentKind kind, String type) {
        return parts.stream()
                .filter(part ->
                        textIn(part, "document_type").equals(kind == DocumentKind.INVOICE ? "invoice" : "refund")
                                && textIn(part, "repartition_type").equals(type))
                .toList();
    }

    /** The tags that put this tax in boxes of the return. */
    Set<Long> boxes() {
        return parts.stream().flatMap(part -> idsIn(part, "tag_ids").stream()).collect(toSet());
    }

    private static boolean hasText(JsonNode record, String field) {
        return !Markup.asText(textIn(record, field)).isBlank();
    }
}

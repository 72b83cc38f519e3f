package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.idsIn;
import static dev.bookonce.relay.odoo.Fields.recordsIn;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Fields.within;
import static dev.bookonce.relay.odoo.Terms.where;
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
import tools.jackson.databind.JsonNode;

/**
 * One of the company's taxes on sales, switched on or not.
 *
 * @param parts its lines of repartition, for invoices and for credit notes
 * @param positions the fiscal positions that it is in
 */
record SalesTax(JsonNode fields, List<JsonNode> parts, List<Position> positions) {
    private static final String FIELDS =
            "name amount amount_type price_include tax_exigibility sequence active tax_scope country_code original_tax_ids invoice_label invoice_legal_notes "
                    + within("repartition_line_ids", "document_type repartition_type account_id tag_ids") + " "
                    + within("fiscal_position_ids", Position.FIELDS);

    /**
     * @param country its code; empty if the position is not for one country
     * @param foreignVat whether the company is registered there
     * @param accounts the account that it puts in place of each other
     */
    record Position(
            long id,
            String country,
            boolean forAGroup,
            boolean domestic,
            boolean needsAVatId,
            boolean automatic,
            boolean forServices,
            boolean foreignVat,
            boolean hasWording,
            Map<Long, Long> accounts) {
        private static final String FIELDS =
                "name active company_id country_id.code country_group_id is_domestic vat_required auto_apply foreign_vat note "
                        + within("account_ids", "account_src_id account_dest_id");
        /** No field says that a position is for services, so its English name has to. */
        static Position of(JsonNode position) {
            return new Position(
                    Fields.id(position),
                    textIn(position.path("country_id"), "code"),
                    idIn(position, "country_group_id") > 0,
                    position.path("is_domestic").asBoolean(),
                    position.path("vat_required").asBoolean(),
                    position.path("auto_apply").asBoolean(),
                    textIn(position, "name").toLowerCase(Locale.ROOT).contains("service"),
                    !textIn(position, "foreign_vat").isEmpty(),
                    hasText(position, "note"),
                    recordsIn(position, "account_ids")
                            .collect(toMap(
                                    swap -> idIn(swap, "account_src_id"),
                                    swap -> idIn(swap, "account_dest_id"),
                                    (earlier, later) -> later)));
        }
    }

    static List<SalesTax> readAll(OdooApi api, Company company) {
        return search(api, company, where("type_tax_use", "=", "sale"));
    }

    static List<SalesTax> search(OdooApi api, Company company, List<Object> term) {
        return api.stream("account.tax", FIELDS, term, company.uses("company_id"))
                .sorted(Comparator.comparing(tax -> tax.path("sequence").asInt()))
                .map(tax -> new SalesTax(
                        tax,
                        recordsIn(tax, "repartition_line_ids").toList(),
                        tax.path("fiscal_position_ids")
                                .valueStream()
                                .filter(position -> position.path("active").asBoolean()
                                        && company.lineage().contains(idIn(position, "company_id")))
                                .map(Position::of)
                                .toList()))
                .toList();
    }

    long id() {
        return Fields.id(fields);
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

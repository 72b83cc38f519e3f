package dev.bookonce.practice.prestashop.webservice;

import dev.bookonce.practice.prestashop.database.Database;
import dev.bookonce.practice.prestashop.database.Schema;
import dev.bookonce.practice.prestashop.database.StoredRow;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Writes rows with the fields that a request's {@code display} names. */
final class ShownFields {
    /** @param id the column that is shown as each associated row's id */
    private record Association(String name, Schema table, String owner, String id, String fields) {}

    private static final Map<Schema, Association> ASSOCIATIONS = Map.of(
            Schema.ORDERS,
                    new Association(
                            "order_rows",
                            Schema.ORDER_DETAILS,
                            "id_order",
                            "id",
                            "product_id product_attribute_id product_quantity product_name product_reference product_ean13 product_isbn product_upc product_price id_customization unit_price_tax_incl unit_price_tax_excl"),
            Schema.ORDER_DETAILS, new Association("taxes", Schema.ORDER_DETAIL_TAX, "id_order_detail", "id_tax", ""),
            Schema.ORDER_SLIP,
                    new Association(
                            "order_slip_details",
                            Schema.ORDER_SLIP_DETAIL,
                            "id_order_slip",
                            "id_order_slip",
                            "id_order_detail product_quantity amount_tax_excl amount_tax_incl"));

    private final Database database;
    private final Collection<String> columns;
    private final @Nullable Association association;

    ShownFields(Database database, Schema schema, String display) {
        this.database = database;
        boolean full = display.equals("full");
        columns = full
                ? schema.columns()
                : List.of(display.replaceAll("^\\[|]$", "").split(",", -1));
        association = full ? ASSOCIATIONS.get(schema) : null;
        if (!schema.columns().containsAll(columns)) {
            throw new WebserviceError(500, 35, "Unable to display this field.");
        }
    }

    /** Such a table is no resource of its own. */
    static boolean isOnlyAssociated(Schema schema) {
        return schema == Schema.ORDER_DETAIL_TAX || schema == Schema.ORDER_SLIP_DETAIL;
    }

    /** A row's own id is a number, and all else is text. An association with no rows is left out. */
    void write(StoredRow row, ObjectNode json) {
        columns.forEach(column -> json.put(column, row.get(column)));
        if (json.has("id")) {
            json.put("id", new BigInteger(row.id()));
        }
        if (association != null) {
            for (StoredRow part : database.where(association.table(), association.owner(), row.id())) {
                ObjectNode shown = json.withObjectProperty("associations")
                        .withArrayProperty(association.name())
                        .addObject()
                        .put("id", part.get(association.id()));
                Stream.of(association.fields().split(" "))
                        .filter(field -> !field.isEmpty())
                        .forEach(field -> shown.put(field, part.get(field)));
            }
        }
    }
}

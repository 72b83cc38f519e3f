package dev.bookonce.relay.odoo;

import tools.jackson.databind.JsonNode;

/** @param places the decimal places that Odoo rounds its amounts to */
record OdooCurrency(long id, String code, int places) {
    static final String FIELDS = "name decimal_places";

    static OdooCurrency of(JsonNode currency) {
        return new OdooCurrency(
                Fields.id(currency),
                Fields.textIn(currency, "name"),
                currency.path("decimal_places").asInt(0));
    }
}

package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.anyOf;
import static dev.bookonce.relay.odoo.Terms.where;

import dev.bookonce.contract.settings.Platform;
import dev.bookonce.contract.settings.ShopSettings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** One of Odoo's partners. */
record Contact(JsonNode fields) {
    static final String MODEL = "res.partner";
    static final String FIELDS =
            "name ref comment email email_normalized vat is_company active parent_id commercial_partner_id street street2 zip city country_id";

    /** Version 0.2.0, which knew only Shopify, put the mark in the reference. */
    static final String MARKS_IN_PRINT = OwnNames.ofOneShop(Platform.SHOPIFY);

    private static final String NOTE = "Created by BookOnce for [";
    private static final Pattern MARK = Pattern.compile(Pattern.quote(NOTE) + "([^]]+)]");

    /** The mark goes into the internal notes, since Odoo prints a partner's reference on each invoice. */
    static String note(String mark) {
        return NOTE + mark + "]";
    }

    /** A search term for the contacts that BookOnce has made, for any shop. */
    static Terms ours(String path) {
        return withMarks(path, "", MARKS_IN_PRINT);
    }

    static Terms madeFor(ShopSettings shop) {
        return withMarks("", Customer.keysOf(shop), Customer.keysOf(shop));
    }

    private static Terms withMarks(String path, String inNotes, String inPrint) {
        return anyOf(
                List.of(where(path + "comment", "like", NOTE + inNotes), where(path + "ref", "=like", inPrint + "%")));
    }

    long id() {
        return Fields.id(fields);
    }

    /** The partner that the contact's receivable is kept under. */
    long customer() {
        return idIn(fields, "commercial_partner_id");
    }

    /** The {@link Customer#reference} that the contact was made for; empty for a contact that the company made. */
    String mark() {
        return MARK.matcher(text("comment"))
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .orElse(hasItsMarkInPrint() ? text("ref") : "");
    }

    boolean hasItsMarkInPrint() {
        return text("ref").matches(MARKS_IN_PRINT + "\\S+\\.\\S+ .+");
    }

    /** The field values that give the contact another mark, and keep what a person has noted. */
    Map<String, Object> marked(String mark) {
        String notes = text("comment");
        return new HashMap<>(Map.of(
                "comment",
                        notes.contains(NOTE)
                                ? notes.replace(note(mark()), note(mark))
                                : notes + "<p>" + note(mark) + "</p>",
                "ref", hasItsMarkInPrint() ? "" : text("ref")));
    }

    String text(String field) {
        return textIn(fields, field);
    }
}

package dev.bookonce.relay.odoo;

import dev.bookonce.relay.ErpTrouble;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * What Odoo would give a new user whom the key's user made. A user is a contact too, so one call tells both.
 *
 * @param company that of the key's user, unless a person has set another default for new users; 0 if there is not just one
 * @param receivable the default account for customers; 0 if the company has no chart of accounts
 */
record Defaults(long company, long receivable) {
    /** The fields of a draft that show whether it is in the company of the user who made it. */
    static final String PROOF = "company_id create_uid.company_id";

    private static final String RECEIVABLE = "property_account_receivable_id";

    /** Odoo's dialog "Set Default Values" can change the field company_id, but not company_ids. */
    static Defaults read(OdooApi api) {
        JsonNode defaults = api.ask("res.users", "default_get", Map.of("fields", List.of("company_ids", RECEIVABLE)));
        JsonNode companies = defaults.at("/company_ids/0/2");
        return new Defaults(companies.size() == 1 ? companies.path(0).asLong() : 0, Fields.idIn(defaults, RECEIVABLE));
    }

    /** @param draft read with the fields {@link #PROOF} */
    static void requireTheUsersCompany(JsonNode draft) {
        if (Fields.idIn(draft, "company_id") != Fields.idIn(draft.path("create_uid"), "company_id")) {
            throw ErpTrouble.refused(
                    "The key's user has moved to another company. If Odoo has a default for the companies of new users, "
                            + "delete it under Settings, Technical, User-defined Defaults.");
        }
    }
}

package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.where;

import dev.bookonce.contract.settings.Destination;
import dev.bookonce.relay.ErpTrouble;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Tries the address, the key, the apps and the rights. */
record AccessCheck(OdooApi api, Destination.Odoo settings, Checks checks) {
    private static final String ACCOUNTING = "Accounting or Invoicing: Administrator";

    private static final Map<String, String> RIGHTS = new TreeMap<>(Map.of(
            "account.move", ACCOUNTING,
            "account.account", ACCOUNTING,
            "account.tax", ACCOUNTING,
            "account.journal", ACCOUNTING,
            "res.currency", ACCOUNTING,
            "res.partner", "Contact: Creation",
            "product.product", "Products: Create"));

    /** A model that only a user of Inventory may read. A transfer is no test: whoever may invoice may create one, but not complete it. */
    private static final String OF_INVENTORY = "stock.warehouse.orderpoint";

    private static final Duration WARNING = Duration.ofDays(14);

    /** Stops at the first step that fails, since each step depends on the one before. */
    boolean passes() {
        return Stream.<Runnable>of(this::connect, this::checkModules, this::checkRights)
                .allMatch(step -> {
                    step.run();
                    return checks.haveAllPassed();
                });
    }

    /** Warns of every key of the user that expires soon, since Odoo does not say which key a call came with. */
    static List<String> expiringKeys(OdooApi api, Instant now) {
        return api.stream(
                        "res.users.apikeys",
                        "expiration_date",
                        where("user_id", "=", api.user()),
                        where("expiration_date", ">", Fields.time(now)),
                        where("expiration_date", "<=", Fields.time(now.plus(WARNING))))
                .map(key -> "An API key of its user expires at " + textIn(key, "expiration_date")
                        + " UTC. Make a new one, save it as apiKey, and delete the old one in Odoo.")
                .toList();
    }

    private void connect() {
        try {
            api.user();
            checks.passed(
                    "address",
                    "Odoo answers at " + settings.url() + ", with the database " + settings.database() + ".");
            checks.passed("key", "Odoo accepts it.");
        } catch (ErpTrouble trouble) {
            if (trouble.kind() == ErpTrouble.Kind.SHUT_OUT) {
                checks.failed("key", trouble, "In Odoo, open My Preferences, Security, and add an API key.");
            } else {
                checks.failed(
                        "address",
                        trouble,
                        "Check url and database. It must be Odoo 19 or later, on a plan that has the API, and reachable from the internet.");
            }
        }
    }

    private void checkModules() {
        if (!has(Move.MODEL)) {
            checks.failed("modules", "Odoo has no invoicing.", "Install its app Invoicing.");
        } else if (settings.stock() && !has(Transfer.MODEL)) {
            checks.failed(
                    "modules",
                    "Odoo keeps no stock.",
                    "Install its app Inventory, or set \"stock\": false for this destination.");
        } else {
            checks.passed(
                    "modules",
                    settings.stock()
                            ? "Invoicing and Inventory are installed."
                            : "Invoicing is installed, and no stock is sent.");
        }
    }

    private boolean has(String model) {
        try {
            may("read", model);
            return true;
        } catch (ErpTrouble trouble) {
            if (trouble.kind() != ErpTrouble.Kind.REFUSED) {
                throw trouble;
            }
            return false;
        }
    }

    private void checkRights() {
        var lacking = new LinkedHashSet<>(RIGHTS.keySet().stream()
                .filter(model -> !may("create", model))
                .map(RIGHTS::get)
                .toList());
        if (settings.stock() && !may("read", OF_INVENTORY)) {
            lacking.add("Inventory: User");
        }
        if (lacking.isEmpty()) {
            checks.passed("rights", "The key's user has all that are needed.");
        } else {
            checks.failed(
                    "rights",
                    "The key's user lacks a right.",
                    "In Odoo's settings, give that user " + String.join("; ", lacking) + ".");
        }
    }

    private boolean may(String operation, String model) {
        return api.ask(model, "has_access", Map.of("operation", operation)).asBoolean();
    }
}

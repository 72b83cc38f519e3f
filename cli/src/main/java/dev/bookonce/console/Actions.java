package dev.bookonce.console;

import static dev.bookonce.support.Words.text;

import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What each form does. The API makes every one of them safe to send twice. */
final class Actions {
    private Actions() {}

    static Reply retry(Visit visit) {
        visit.shop().at("orders", visit.path("order"), "retry").post();
        return done("retried", visit.link("orders", visit.path("order")));
    }

    static Reply retryAll(Visit visit) {
        visit.shop().retryAll(visit.path("status"));
        return done("retried", visit.link(visit.path("status")));
    }

    static Reply resolve(Visit visit) {
        Form form = visit.form();
        visit.shop()
                .at("orders", visit.path("order"), "resolve")
                .post(Map.of("hold", form.get("hold"), "reason", form.get("reason"), "action", form.get("action")));
        return done("resolved", visit.link("orders", visit.path("order")));
    }

    static Reply audit(Visit visit) {
        visit.shop().at("audits").post();
        return new Reply.SeeOther(visit.link("audit"));
    }

    /** Only what was changed is sent, since a detail that has been edited stops following Shopify. */
    static Reply editDetails(Visit visit) {
        return edit(visit, "details");
    }

    static Reply correctBuyer(Visit visit) {
        return edit(visit, "buyer");
    }

    private static Reply edit(Visit visit, String part) {
        String number = visit.path("number");
        ObjectNode changes = visit.form().changes();
        if (changes.isEmpty()) {
            return done("unchanged", visit.link("documents", number));
        }
        JsonNode standing = visit.shop()
                .at("documents", number)
                .patch(
                        part.equals("buyer")
                                ? Map.of(part, changes)
                                : Map.of(part, changes, "was", visit.form().shown()));
        String now = text(standing, "number");
        return done(now.equalsIgnoreCase(number) ? "saved" : "reissued", visit.link("documents", now));
    }

    /** @param notice the name of one of the notices in {@code parts.ftlh} */
    private static Reply done(String notice, String page) {
        return new Reply.SeeOther(page + "?done=" + notice);
    }
}

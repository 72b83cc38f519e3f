package dev.bookonce.console;

import dev.bookonce.contract.api.AuditReport;
import dev.bookonce.contract.api.DocumentView;
import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** What each form does. The API makes every one of them safe to send twice. */
final class Actions {
    private Actions() {}

    static Reply retry(Visit visit) {
        visit.shop().retry(visit.path("order"));
        return done("retried", visit.link("orders", visit.path("order")));
    }

    static Reply retryAll(Visit visit) {
        visit.shop().retryAll(visit.status());
        return done("retried", visit.link(visit.path("status")));
    }

    static Reply resolve(Visit visit) {
        Form form = visit.form();
        HoldAction action = Stream.of(HoldAction.values())
                .filter(one -> Json.name(one).equals(form.get("action")))
                .findFirst()
                .orElseThrow(() -> new InvalidInput("action", "must be one of: book, dismiss"));
        visit.shop()
                .resolve(visit.path("order"), new Requests.Resolution(form.get("hold"), form.get("reason"), action));
        return done("resolved", visit.link("orders", visit.path("order")));
    }

    static Reply audit(Visit visit) {
        visit.shop().at("audits").post(AuditReport.class);
        return new Reply.SeeOther(visit.link("audit"));
    }

    /** Only what was changed is sent, since a detail that has been edited stops following Shopify. */
    static Reply editDetails(Visit visit) {
        return edit(
                visit,
                new Requests.DocumentPatch(
                        visit.form().changes(), null, visit.form().shown()));
    }

    static Reply correctBuyer(Visit visit) {
        // With no change it is still sent, since the documents are also issued again if the seller has changed.
        ObjectNode changes = visit.form().changes();
        return edit(
                visit,
                new Requests.DocumentPatch(
                        null,
                        changes.isEmpty()
                                ? Json.object().put("name", visit.form().get("name"))
                                : changes,
                        null));
    }

    private static Reply edit(Visit visit, Requests.DocumentPatch patch) {
        String number = visit.path("number");
        boolean unchanged = visit.form().changes().isEmpty();
        if (unchanged && patch.buyer() == null) {
            return done("unchanged", visit.link("documents", number));
        }
        String now = visit.shop()
                .at("documents", number)
                .patch(patch, DocumentView.class)
                .document()
                .heading()
                .number();
        return done(
                !now.equalsIgnoreCase(number) ? "reissued" : unchanged ? "unchanged" : "saved",
                visit.link("documents", now));
    }

    /** @param notice the name of one of the notices in {@code parts.ftlh} */
    private static Reply done(String notice, String page) {
        return new Reply.SeeOther(page + "?done=" + notice);
    }
}

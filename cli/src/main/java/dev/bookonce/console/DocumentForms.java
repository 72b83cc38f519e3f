package dev.bookonce.console;

import dev.bookonce.client.ApiTrouble;
import dev.bookonce.client.Resource;
import dev.bookonce.contract.api.DocumentView;
import dev.bookonce.contract.api.EditRehearsal;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.Json;
import dev.bookonce.support.Words;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tools.jackson.databind.node.ObjectNode;

/** The two forms that edit a document. One that is refused comes back as it was typed, with the reason beside its field. */
final class DocumentForms {
    private DocumentForms() {}

    /** Only what was changed is sent, since a detail that has been edited stops following Shopify. */
    static Reply editDetails(Visit visit) {
        Form form = visit.form();
        if (form.changes().isEmpty()) {
            return visit.done("unchanged", "documents", visit.path("number"));
        }
        return orAgain(visit, "details", () -> {
            document(visit).patch(new Requests.DocumentPatch(form.changes(), null, form.shown()), DocumentView.class);
            return visit.done("saved", "documents", visit.path("number"));
        });
    }

    /** It cannot be undone, so it is first shown. */
    static Reply correctBuyer(Visit visit) {
        String number = visit.path("number");
        ObjectNode changes = visit.form().changes();
        // With no change it is still sent, since the documents are also issued again if the seller has changed.
        var patch = new Requests.DocumentPatch(
                null, changes.isEmpty() ? Json.object().put("name", visit.form().get("name")) : changes, null);
        return orAgain(visit, "buyer", () -> {
            List<String> reissued = document(visit)
                    .at("rehearsal")
                    .post(patch, EditRehearsal.class)
                    .reissued();
            if (reissued.isEmpty()) {
                return visit.done("unchanged", "documents", number);
            }
            // What was shown must be what is done, though a refund may have come meanwhile.
            if (!visit.form().get("confirmed").equals(String.join(" ", reissued))) {
                return visit.form().get("back").isEmpty()
                        ? visit.page("reissue", Map.of("number", number, "reissued", reissued))
                        : DocumentPages.page(visit, Map.of("form", "buyer"));
            }
            return visit.done(
                    "reissued",
                    "documents",
                    document(visit)
                            .patch(patch, DocumentView.class)
                            .document()
                            .heading()
                            .number());
        });
    }

    private static Reply orAgain(Visit visit, String form, Supplier<Reply> action) {
        try {
            return action.get();
        } catch (ApiTrouble refusal) {
            if (refusal.status() != 400 && refusal.status() != 409) {
                throw refusal;
            }
            String field = Words.text(refusal.field());
            String reason = Words.text(refusal.getMessage());
            boolean ofOneField = field.startsWith(form + ".");
            Reply.Page page = DocumentPages.page(
                    visit,
                    Map.of(
                            "form",
                            form,
                            "field",
                            ofOneField ? field.substring(form.length() + 1) : "",
                            "error",
                            ofOneField ? reason.replace(field, "This") : reason));
            return new Reply.Page(refusal.status(), page.template(), page.model());
        }
    }

    private static Resource document(Visit visit) {
        return visit.shop().at("documents", visit.path("number"));
    }
}

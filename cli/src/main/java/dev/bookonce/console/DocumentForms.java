package dev.bookonce.console;

import dev.bookonce.client.Resource;
import dev.bookonce.contract.api.DocumentView;
import dev.bookonce.contract.api.EditRehearsal;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.Json;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** The two forms that edit a document. */
final class DocumentForms {
    private static final String UNCHANGED = "Nothing was changed, so nothing was saved.";

    private DocumentForms() {}

    /** Only what was changed is sent, since a detail that has been edited stops following the shop. */
    static Answer editDetails(Visit visit) {
        Form form = visit.form();
        if (form.changes().isEmpty()) {
            return Answer.done(page(visit), UNCHANGED);
        }
        document(visit).patch(new Requests.DocumentPatch(form.changes(), null, form.shown()), DocumentView.class);
        return Answer.done(page(visit), "Saved.");
    }

    /** Reissues documents with a corrected buyer. That cannot be undone, so the person first confirms a preview. */
    static Answer correctBuyer(Visit visit) {
        Form form = visit.form();
        if (!form.get("back").isEmpty()) {
            return new Answer(page(visit), null, form);
        }
        ObjectNode changes = form.changes();
        // An unchanged buyer is still sent, because a change of seller also reissues the documents.
        var patch = new Requests.DocumentPatch(
                null, changes.isEmpty() ? Json.object().put("name", form.get("name")) : changes, null);
        String reissued = String.join(
                " ",
                document(visit).at("rehearsal").post(patch, EditRehearsal.class).reissued());
        if (reissued.isEmpty()) {
            return nothingToReissue(visit);
        }
        // Ask again if the documents differ from those in the preview, as they may after a refund.
        if (!form.get("confirmed").equals(reissued)) {
            return new Answer(
                    page(visit) + "/buyer",
                    form.get("confirmed").isEmpty()
                            ? null
                            : new Notice.Refused(
                                    409,
                                    "The order has got other documents since you looked, so nothing was reissued."),
                    form.with("reissued", reissued));
        }
        String replacement = document(visit)
                .patch(patch, DocumentView.class)
                .document()
                .heading()
                .number();
        return Answer.done(
                visit.link("documents", replacement),
                "The old invoice has been credited in full, and this one replaces it.");
    }

    static Reply beforeReissuing(Visit visit) {
        return visit.typed().get("reissued").isEmpty() || replacement(visit).isPresent()
                ? new Reply.SeeOther(page(visit))
                : visit.page("reissue", Map.of("number", visit.path("number")));
    }

    private static Answer nothingToReissue(Visit visit) {
        return replacement(visit)
                .map(number -> Answer.done(
                        visit.link("documents", number),
                        visit.path("number")
                                + " had already been reissued to that buyer, as this invoice. Nothing more was done."))
                .orElse(Answer.done(page(visit), UNCHANGED));
    }

    private static Optional<String> replacement(Visit visit) {
        return Optional.ofNullable(document(visit).get(DocumentView.class).replacedBy());
    }

    private static String page(Visit visit) {
        return visit.link("documents", visit.path("number"));
    }

    private static Resource document(Visit visit) {
        return visit.shop().at("documents", visit.path("number"));
    }
}

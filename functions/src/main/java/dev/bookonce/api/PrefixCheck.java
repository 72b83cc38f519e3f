package dev.bookonce.api;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.store.EntryFormat;
import dev.bookonce.store.Layout;
import dev.bookonce.store.row.Pointer;
import dev.bookonce.store.row.Registration;
import dev.bookonce.store.row.Terms;
import java.util.List;
import java.util.Optional;

/** Each kind of document has a counter of its own, so a prefix that passed from one to the other would repeat numbers. */
record PrefixCheck(Registration shop, Call call) {

    void refuseReuse(ShopSettings settings) {
        if (call.ports().feed(rows()).head() == 0) {
            return;
        }
        Terms wanted = Terms.of(settings, call.now());
        for (DocumentKind kind : DocumentKind.values()) {
            String prefix = wanted.series(kind).prefix();
            DocumentKind other = kind.opposite();
            if (lastIssuedUnder(prefix)
                    .map(other::equals)
                    .orElseGet(() -> hasHad(other, prefix) && !has(kind, prefix))) {
                throw new InvalidInput(
                        kind == DocumentKind.INVOICE ? "invoiceSeries.prefix" : "creditNoteSeries.prefix",
                        "has been the prefix of " + Json.name(other).replace('_', ' ')
                                + "s, so a number could be given out twice. Choose another");
            }
        }
    }

    /** A worker may still be numbering by those settings, though nothing is issued under them yet. */
    private boolean hasHad(DocumentKind kind, String prefix) {
        return shop.history().stream()
                .anyMatch(terms -> terms.series(kind).prefix().equalsIgnoreCase(prefix));
    }

    private boolean has(DocumentKind kind, String prefix) {
        return shop.history().stream()
                .reduce((earlier, later) -> later)
                .filter(terms -> terms.series(kind).prefix().equalsIgnoreCase(prefix))
                .isPresent();
    }

    /** The kind of the document that has the highest number under the prefix. */
    private Optional<DocumentKind> lastIssuedUnder(String prefix) {
        String afterTheDigits = ":";
        List<Long> seqs = rows().documentsUnder(prefix)
                .pageBackwards(call.table(), afterTheDigits, 1)
                .map(Pointer::seq)
                .items();
        return call.ports().feed(rows()).at(seqs).stream()
                .map(entry -> EntryFormat.document(entry).heading())
                .filter(heading -> heading.number().substring(prefix.length()).matches("\\d+"))
                .map(Document.Heading::kind)
                .findFirst();
    }

    private Layout rows() {
        return new Layout(shop.domain());
    }
}

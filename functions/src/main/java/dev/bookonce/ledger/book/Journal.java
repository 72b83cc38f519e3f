package dev.bookonce.ledger.book;

import static java.util.Objects.requireNonNull;

import dev.bookonce.ledger.entry.Document;
import dev.bookonce.ledger.entry.Document.Heading;
import dev.bookonce.ledger.entry.DocumentKind;
import dev.bookonce.ledger.entry.Entry;
import dev.bookonce.ledger.entry.Payment;
import dev.bookonce.ledger.entry.StockMove;
import dev.bookonce.ledger.value.Buyer;
import dev.bookonce.ledger.value.Details;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Posts drafts one at a time: numbers each, and notes it as booked. It is a working copy, thrown away on a lost race. */
public final class Journal {
    private final Booked before;
    private final Basis basis;
    private final Function<String, Document> asIssued;
    private final Map<String, String> sales;
    private final List<String> transactions;
    private final List<StockMove> stock;
    private final Map<String, Issued> documents = new LinkedHashMap<>();
    private int stockEntries;
    private @Nullable Buyer buyer;
    private Numbering numbering;

    /** @param asIssued finds an earlier document by its number */
    public Journal(Booked before, Basis basis, Numbering numbering, Function<String, Document> asIssued) {
        this.before = before;
        this.basis = basis;
        this.numbering = numbering;
        this.asIssued = asIssued;
        sales = new TreeMap<>(before.sales());
        transactions = new ArrayList<>(before.transactions());
        stock = new ArrayList<>(before.stock());
        stockEntries = before.stockEntries();
        buyer = before.buyer();
        before.documents().forEach(issued -> documents.put(issued.number(), issued));
    }

    public Entry post(Draft draft) {
        if (draft instanceof Draft.NewDocument document) {
            return issue(document);
        } else if (draft instanceof Draft.Reversal reversal) {
            return reverse(reversal);
        } else if (draft instanceof Draft.Replacement replacement) {
            return replace(replacement);
        } else if (draft instanceof Draft.NewDetails details) {
            return update(details);
        } else if (draft instanceof Draft.NewStock moved) {
            stock.addAll(moved.moves());
            return new Entry.StockMoved("stock " + ++stockEntries, moved.date(), moved.moves());
        }
        Payment payment = ((Draft.NewPayment) draft).payment();
        transactions.add(payment.transactionId());
        return new Entry.PaymentRecorded("transaction " + payment.transactionId(), payment);
    }

    public Booked booked() {
        return new Booked(
                basis,
                sales,
                transactions,
                StockMove.netted(stock.stream()),
                stockEntries,
                List.copyOf(documents.values()),
                buyer,
                before.settlements(),
                before.erasure());
    }

    public Numbering numbering() {
        return numbering;
    }

    private Entry issue(Draft.NewDocument draft) {
        Draft.Origin origin = draft.origin();
        boolean credit = draft.kind() == DocumentKind.CREDIT_NOTE;
        var heading = new Heading(
                next(draft.kind()),
                draft.kind(),
                origin.orderName(),
                origin.date(),
                credit ? invoicesUpTo(origin.at()) : List.of(),
                credit ? origin.refundId() : null,
                null);
        sales.putAll(draft.sales());
        buyer = draft.buyer();
        var document = new Document(heading, draft.figures(), draft.buyer(), draft.details());
        return record("sale " + Collections.min(draft.sales().keySet()), document, origin.at(), List.of());
    }

    private Entry reverse(Draft.Reversal draft) {
        Issued old = issued(draft.number());
        Document wrong = asIssued.apply(old.number());
        DocumentKind kind = old.kind().opposite();
        var heading = new Heading(
                next(kind), kind, wrong.heading().orderName(), draft.date(), List.of(old.number()), null, null);
        var document = new Document(heading, wrong.figures(), wrong.buyer(), old.details());
        return record("reversal " + old.number(), document, old.at(), old.edited());
    }

    private Entry replace(Draft.Replacement draft) {
        Issued old = issued(draft.number());
        Document wrong = asIssued.apply(old.number());
        Heading was = wrong.heading();
        var heading = new Heading(
                next(old.kind()),
                old.kind(),
                was.orderName(),
                draft.date(),
                was.corrects().stream().map(this::successor).toList(),
                was.refundId(),
                old.number());
        documents.put(old.number(), old.replaced(heading.number()));
        buyer = draft.buyer();
        var document = new Document(heading, wrong.figures(), draft.buyer(), old.details());
        return record("replacement " + old.number(), document, old.at(), old.edited());
    }

    /** The document that now stands in its place, which may be itself. */
    private String successor(String number) {
        String replacement = issued(number).replacedBy();
        return replacement == null ? number : successor(replacement);
    }

    private Entry update(Draft.NewDetails draft) {
        Issued updated = issued(draft.number()).showing(draft.details(), draft.edited());
        documents.put(updated.number(), updated);
        Document document = asIssued.apply(updated.number());
        return new Entry.DocumentUpdated(
                "details " + updated.number() + " " + updated.revision(),
                document.with(document.buyer(), draft.details()));
    }

    private Entry record(String key, Document document, Instant at, List<Details.Field> edited) {
        Heading heading = document.heading();
        Effect effect = Effect.of(heading.kind(), document.figures());
        documents.put(
                heading.number(),
                new Issued(heading.number(), heading.kind(), at, effect, document.details(), edited, 0, null));
        return new Entry.DocumentIssued(key, document);
    }

    private List<String> invoicesUpTo(Instant moment) {
        return Issued.standing(List.copyOf(documents.values())).stream()
                .filter(issued -> issued.kind() == DocumentKind.INVOICE)
                .filter(issued -> !issued.at().isAfter(moment))
                .map(Issued::number)
                .toList();
    }

    private Issued issued(String number) {
        return requireNonNull(documents.get(number), number);
    }

    private String next(DocumentKind kind) {
        numbering = numbering.advance(kind);
        return numbering.last(kind);
    }
}

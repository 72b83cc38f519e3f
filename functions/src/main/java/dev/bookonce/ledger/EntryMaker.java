package dev.bookonce.ledger;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Document.Heading;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.DocumentNumber;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.NewEntry;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.StockMove;
import dev.bookonce.contract.feed.StockMoves;
import dev.bookonce.ledger.booked.Basis;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Effect;
import dev.bookonce.ledger.booked.Issued;
import dev.bookonce.ledger.booked.Positions;
import dev.bookonce.ledger.rule.Draft;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns each draft into an entry and notes it as booked. An instance is a working copy, thrown away if the commit loses a race. */
public final class EntryMaker implements Draft.Cases<NewEntry> {
    private final BookedSoFar before;
    private final Basis basis;
    private final BiFunction<DocumentKind, LocalDate, DocumentNumber> nextNumber;
    private final Function<String, Document> asIssued;
    private final Map<String, String> sales;
    private final List<String> transactions;
    private final List<StockMove> stock;
    private final Map<String, Issued> documents = new LinkedHashMap<>();
    private int stockEntries;
    private Positions positions;
    private @Nullable Buyer buyer;

    /** @param asIssued finds an earlier document by its number */
    public EntryMaker(
            BookedSoFar before,
            Basis basis,
            BiFunction<DocumentKind, LocalDate, DocumentNumber> nextNumber,
            Function<String, Document> asIssued) {
        this.before = before;
        this.basis = basis;
        this.nextNumber = nextNumber;
        this.asIssued = asIssued;
        sales = new TreeMap<>(before.sales());
        transactions = new ArrayList<>(before.transactions());
        stock = new ArrayList<>(before.stock());
        stockEntries = before.stockEntries();
        buyer = before.buyer();
        positions = before.positions();
        before.documents().forEach(issued -> documents.put(issued.number(), issued));
    }

    public BookedSoFar booked() {
        return before.withBasis(basis)
                .withSales(sales)
                .withTransactions(transactions)
                .withStock(StockMove.netted(stock.stream()))
                .withStockEntries(stockEntries)
                .withDocuments(List.copyOf(documents.values()))
                .withBuyer(buyer)
                .withPositions(positions);
    }

    @Override
    public NewEntry issue(Draft.NewDocument draft) {
        Draft.Origin origin = draft.origin();
        boolean credit = draft.kind() == DocumentKind.CREDIT_NOTE;
        DocumentNumber number = nextNumber.apply(draft.kind(), origin.date());
        List<String> corrects = credit ? invoicesUpTo(origin.at()) : null;
        String refundId = credit ? origin.refundId() : null;
        var heading = new Heading(number, draft.kind(), origin.orderName(), origin.date(), corrects, refundId, null);
        sales.putAll(draft.sales());
        buyer = draft.buyer();
        var document = new Document(heading, draft.figures(), draft.particulars(), draft.buyer(), draft.details());
        positions = positions.plus(document, draft.taxedAs());
        return record(draft.key(), document, origin.at(), List.of());
    }

    @Override
    public NewEntry reverse(Draft.Reversal draft) {
        Issued old = issued(draft.number());
        Document wrong = asIssued.apply(old.number());
        DocumentKind kind = old.kind().opposite();
        DocumentNumber number = nextNumber.apply(kind, draft.date());
        String orderName = wrong.heading().orderName();
        var heading = new Heading(number, kind, orderName, draft.date(), List.of(old.number()), null, null);
        var document = new Document(heading, wrong.figures(), draft.particulars(), wrong.buyer(), old.details());
        return record("reversal " + old.number(), document, old.at(), old.edited());
    }

    @Override
    public NewEntry replace(Draft.Replacement draft) {
        Issued old = issued(draft.number());
        Document wrong = asIssued.apply(old.number());
        Heading was = wrong.heading();
        DocumentNumber number = nextNumber.apply(old.kind(), draft.date());
        List<String> corrects = was.corrects() == null
                ? null
                : was.corrects().stream().map(this::successor).toList();
        var heading =
                new Heading(number, old.kind(), was.orderName(), draft.date(), corrects, was.refundId(), old.number());
        documents.put(old.number(), old.withReplacedBy(heading.number()));
        buyer = draft.buyer();
        var document = new Document(heading, wrong.figures(), draft.particulars(), draft.buyer(), old.details());
        return record("replacement " + old.number(), document, old.at(), old.edited());
    }

    /** The number of the document's latest replacement, or its own if it was never replaced. */
    private String successor(String number) {
        String replacement = issued(number).replacedBy();
        return replacement == null ? number : successor(replacement);
    }

    @Override
    public NewEntry update(Draft.NewDetails draft) {
        Issued updated = issued(draft.number()).showing(draft.details(), draft.edited());
        documents.put(updated.number(), updated);
        Document document = asIssued.apply(updated.number());
        String key = "details " + updated.number() + " " + updated.revision();
        return new NewEntry(key, EntryType.DOCUMENT_UPDATED, document.with(document.buyer(), draft.details()));
    }

    @Override
    public NewEntry move(Draft.NewStock draft) {
        stock.addAll(draft.moves());
        positions = draft.events() == null ? positions : positions.plus(draft.events());
        return new NewEntry(
                "stock " + ++stockEntries, EntryType.STOCK, new StockMoves(draft.date(), draft.moves(), draft.date()));
    }

    @Override
    public NewEntry pay(Draft.NewPayment draft) {
        Payment payment = draft.payment();
        transactions.add(payment.transactionId());
        positions = positions.plus(payment);
        return new NewEntry("transaction " + payment.transactionId(), EntryType.PAYMENT, payment);
    }

    private NewEntry record(String key, Document document, Instant at, List<Details.Field> edited) {
        Heading heading = document.heading();
        Effect effect = Effect.of(heading.kind(), document.figures());
        var issued = new Issued(heading.number(), heading.kind(), at, effect, document.details(), edited, 0, null);
        documents.put(issued.number(), issued);
        return NewEntry.issuing(key, document);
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
}

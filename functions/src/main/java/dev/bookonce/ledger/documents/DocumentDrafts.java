package dev.bookonce.ledger.documents;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Line;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.ledger.booked.TaxPosition;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.Draft;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns lines into documents: dates them, addresses them, and notes which sales each one books. */
final class DocumentDrafts {
    private final OrderFacts facts;

    private final RunningTotal runningTotal;
    private final Map<String, Sale> asRead;
    private final List<Draft.NewDocument> drafts = new ArrayList<>();
    private Buyer buyer;

    /** @param redirectedBy see {@link Draft.NewDocument} */
    record Cause(
            List<Sale> sales,
            Instant at,
            @Nullable String refundId,
            @Nullable String redirectedBy) {}

    DocumentDrafts(OrderFacts facts, RunningTotal runningTotal) {
        this.facts = facts;

        this.runningTotal = runningTotal;
        buyer = requireNonNullElse(
                facts.booked().buyer(),
                facts.booked().erasure().leaves(facts.order().invoicedTo()));
        asRead = facts.order().sales().stream().collect(toMap(Sale::id, sale -> sale, (one, same) -> one));
    }

    List<Draft.NewDocument> all() {
        return drafts;
    }

    /** Further documents go to the platform's buyer, if that has changed since they were last made out or corrected. */
    void followTheBuyer() {
        boolean gainsTaxId = buyer.taxId() == null
                && facts.order().invoicedTo().taxId() != null
                && facts.order().showsWholeBuyer()
                && facts.booked().erasure() == Erasure.NONE;
        if (gainsTaxId || BuyerChange.changedTo(facts) != null) {
            buyer = facts.order().invoicedTo();
        }
    }

    void add(Map<DocumentKind, List<Line>> documents, TaxPosition position, Cause cause) {
        List<Sale> sales = cause.sales();
        Instant at = cause.at();
        OrderSnapshot order = facts.order();
        Erasure erasure = facts.booked().erasure();

        var origin = new Draft.Origin(order.name(), at, order.dateOf(at), cause.refundId());

        var particulars = new DocumentParticulars(facts, position.supply(), sales, at);
        // Sales that net to nothing are on no line. They go with the first document, so that they are not seen again.
        var unlisted = new HashSet<>(sales.stream().map(Sale::id).toList());
        documents.values().forEach(lines -> saleIds(lines).forEach(unlisted::remove));
        documents.forEach((kind, lines) -> {
            Map<String, String> fingerprints = Stream.concat(saleIds(lines), unlisted.stream())
                    .collect(toMap(id -> id, this::fingerprint, (one, same) -> one));
            unlisted.clear();
            Figures figures = runningTotal.add(kind, lines);
            drafts.add(new Draft.NewDocument(
                    kind,
                    origin,
                    isFreeUntil(at) ? figures.atPar() : figures,
                    particulars.of(kind, figures, runningTotal.total()),
                    position,
                    buyer,
                    erasure.leaves(order.details()),
                    fingerprints,
                    cause.redirectedBy()));
        });
    }

    private String fingerprint(String saleId) {
        return Settlement.madeSale(saleId)
                ? ""
                : requireNonNull(asRead.get(saleId)).fingerprint();
    }

    /** Whether nothing had been sold for money by then. If so, no exchange rate existed yet, and the document must not state a later one. */
    private boolean isFreeUntil(Instant moment) {
        return facts.order().agreements().stream()
                .filter(agreement -> !agreement.at().isAfter(moment))
                .allMatch(agreement -> Money.sum(agreement.sales(), Sale::total).signum() == 0);
    }

    private static Stream<String> saleIds(List<Line> lines) {
        return lines.stream().flatMap(line -> line.saleIds().stream());
    }
}

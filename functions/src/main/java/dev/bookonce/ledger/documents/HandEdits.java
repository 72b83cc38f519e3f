package dev.bookonce.ledger.documents;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Particulars;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.ledger.booked.Issued;
import dev.bookonce.ledger.rule.Draft;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a person may do to an issued document. */
public final class HandEdits {
    private HandEdits() {}

    /** Sets some details, which from then on no longer follow Shopify. */
    public static List<Draft> details(Issued document, Set<Details.Field> fields, Details values) {
        Details details = document.details().taking(fields, values);
        if (details.equals(document.details()) && document.edited().containsAll(fields)) {
            return List.of();
        }
        var edited = Stream.concat(document.edited().stream(), fields.stream())
                .distinct()
                .sorted()
                .toList();
        return List.of(new Draft.NewDetails(document.number(), details, edited));
    }

    /**
     * The fiscal part never changes, so each document that is made out to someone else, or by another seller, is reversed and issued again.
     * Invoices go first, so that the new credit notes can cite the new invoices.
     */
    public static List<Draft> buyer(List<Document> standing, Buyer buyer, Seller seller, LocalDate today) {
        return standing.stream()
                .filter(document -> !document.buyer().isSameAs(buyer) || namesAnotherSeller(document, seller))
                .map(Document::heading)
                .sorted(Comparator.comparing(Document.Heading::kind))
                .<Draft>flatMap(wrong -> Stream.of(
                        new Draft.Reversal(wrong.number(), today, seller),
                        new Draft.Replacement(wrong.number(), today, seller, buyer)))
                .toList();
    }

    /** @param stated what the shop's settings say of the seller today */
    public static Particulars ofReplacement(Document wrong, Seller stated) {
        Particulars was = wrong.particulars();
        return new Particulars(
                stated.over(requireNonNullElse(was.seller(), Seller.UNSTATED)),
                wrong.placeOfSupply().orElse(null),
                was.customerId(),
                was.companyId(),
                was.channel(),
                was.paymentTerms(),
                was.dueDate(),
                was.suppliedOn(),
                was.prepaid());
    }

    /** A reversal takes back what the document asked for, and has no terms of its own. */
    public static Particulars ofReversal(Document wrong, Seller stated) {
        Particulars same = ofReplacement(wrong, stated);
        return new Particulars(
                same.seller(),
                same.supply(),
                same.customerId(),
                same.companyId(),
                same.channel(),
                null,
                null,
                same.suppliedOn(),
                same.prepaid());
    }

    private static boolean namesAnotherSeller(Document document, Seller stated) {
        Seller was = requireNonNullElse(document.particulars().seller(), Seller.UNSTATED);
        return !stated.over(was).equals(was);
    }
}

package dev.bookonce.ledger.documents;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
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

    /** Sets some details, which from then on no longer follow the platform. */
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
     * An issued document's fiscal part never changes, so each document with another buyer or seller is reversed and issued again.
     * Invoices go first, so that the new credit notes can cite the new invoices.
     */
    public static List<Draft> buyer(
            List<Document> standing, Buyer buyer, Seller seller, LocalDate today, InvoiceBalances balances) {
        return standing.stream()
                .filter(document -> !document.buyer().isSameAs(buyer) || namesAnotherSeller(document, seller))
                .sorted(Comparator.comparing(document -> document.heading().kind()))
                .<Draft>flatMap(wrong -> {
                    String number = wrong.heading().number();
                    Particulars now = ofReplacement(wrong, seller, today, balances);
                    return Stream.of(
                            new Draft.Reversal(number, today, ofReversal(now)),
                            new Draft.Replacement(number, today, now, buyer));
                })
                .toList();
    }

    /**
     * Keeps the facts of the sale, but states what is paid as of today. The due date is never before today.
     *
     * @param stated what the shop's settings say of the seller today
     */
    private static Particulars ofReplacement(Document wrong, Seller stated, LocalDate today, InvoiceBalances balances) {
        Particulars was = wrong.particulars();
        InvoiceBalances.Covered covered = wrong.heading().kind() == DocumentKind.INVOICE ? balances.of(wrong) : null;
        return was.withSeller(stated.over(requireNonNullElse(was.seller(), Seller.UNSTATED)))
                .withSupply(wrong.placeOfSupply().orElse(null))
                .withDueDate(was.dueDate() != null && was.dueDate().isBefore(today) ? today : was.dueDate())
                .withPrepaid(covered == null ? null : covered.paid())
                .withCredited(covered == null ? null : covered.credited());
    }

    /** A reversal takes back just what its replacement asks for, and has no terms of its own and no document in the shop. */
    private static Particulars ofReversal(Particulars replacement) {
        return replacement.withPaymentTerms(null).withDueDate(null).withShopNumber(null);
    }

    private static boolean namesAnotherSeller(Document document, Seller stated) {
        Seller was = requireNonNullElse(document.particulars().seller(), Seller.UNSTATED);
        return !stated.over(was).equals(was);
    }
}

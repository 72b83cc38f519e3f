package dev.bookonce.ledger;

import dev.bookonce.ledger.book.Draft;
import dev.bookonce.ledger.book.Issued;
import dev.bookonce.ledger.entry.Document;
import dev.bookonce.ledger.value.Buyer;
import dev.bookonce.ledger.value.Details;
import java.time.LocalDate;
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

    /** The fiscal part never changes, so another buyer means a credit note in full and a new invoice. */
    public static List<Draft> buyer(Document invoice, Buyer buyer, LocalDate today) {
        String number = invoice.heading().number();
        return buyer.equals(invoice.buyer())
                ? List.of()
                : List.of(new Draft.Reversal(number, today), new Draft.Replacement(number, today, buyer));
    }
}

package dev.bookonce.ledger;

import dev.bookonce.ledger.Hold.Choice;
import dev.bookonce.ledger.book.HoldKind;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.value.Digest;
import java.util.HashMap;
import java.util.TreeMap;

/** Shopify's ledger should only ever grow. If a booked sale changes or vanishes, no further document can be trusted. */
final class BookedSales {

    private BookedSales() {}

    static boolean areIntact(Books books) {
        var altered = new TreeMap<>(books.booked().sales());
        altered.keySet().removeIf(AgreedCredits::isOurs);
        var became = new HashMap<String, String>();
        for (Sale sale : books.order().sales()) {
            String fingerprint = sale.fingerprint();
            altered.remove(sale.id(), fingerprint);
            became.put(sale.id(), fingerprint);
        }
        if (altered.isEmpty()) {
            return true;
        }
        altered.replaceAll((id, was) -> became.getOrDefault(id, "gone"));
        String first = altered.firstKey();
        var hold = new Hold(
                HoldKind.SALES_ALTERED.of(Digest.of(altered)).at(books.order().updatedAt()),
                first + (became.containsKey(first) ? " changed in" : " vanished from")
                        + " Shopify's ledger after it was booked"
                        + (altered.size() > 1 ? ", and " + (altered.size() - 1) + " more did too." : "."),
                "Compare the order's documents with the order as Shopify now has it, and put the difference right in the ERP.",
                Choice.book(
                        "Keep the issued documents, and book the sales that are on none, even if they replace booked ones."),
                BookedByHand.choice(books.order()));
        return books.concerns().hold(hold) != Verdict.NOT_YET;
    }
}

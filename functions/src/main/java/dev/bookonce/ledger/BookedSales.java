package dev.bookonce.ledger;

import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.value.Digest;
import java.util.HashMap;
import java.util.TreeMap;

/** Shopify's ledger should only ever grow. If a booked sale changes or vanishes, no further document can be trusted. */
final class BookedSales {
    static final String HOLD = "sales-altered ";

    private BookedSales() {}

    static boolean areIntact(Books books) {
        var altered = new TreeMap<>(books.booked().sales());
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
                HOLD + Digest.of(altered),
                first + (became.containsKey(first) ? " changed in" : " vanished from")
                        + " Shopify's ledger after it was booked"
                        + (altered.size() > 1 ? ", and " + (altered.size() - 1) + " more did too." : "."),
                "Bring the ERP up to the order as Shopify now has it, then resolve the order. With 'book', any sales not yet booked get documents too.");
        return books.concerns().hold(hold) != Verdict.NOT_YET;
    }
}

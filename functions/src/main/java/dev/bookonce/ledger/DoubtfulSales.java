package dev.bookonce.ledger;

import dev.bookonce.ledger.snapshot.Sale;
import java.util.List;
import java.util.Optional;

/** A sale that cannot be understood holds the whole document that it would be on. */
final class DoubtfulSales {
    private DoubtfulSales() {}

    static Verdict check(List<Sale> sales, Books books) {
        return sales.stream()
                .flatMap(sale -> doubt(sale, books).stream())
                .findFirst()
                .map(books.concerns()::hold)
                .orElse(Verdict.BOOK);
    }

    private static Optional<Hold> doubt(Sale sale, Books books) {
        if (sale.isUnknown()) {
            return Optional.of(hold("unknown-sale", sale, "a type that Shopify calls UNKNOWN", books));
        }
        // Shopify does not document the sign of returned tax. With the wrong one, the total would still look right.
        if (!sale.isAdjustment() && sale.total().signum() * sale.tax().signum() < 0) {
            return Optional.of(
                    hold("contrary-tax", sale, "tax of the opposite sign, " + books.named(sale.tax()), books));
        }
        return Optional.empty();
    }

    private static Hold hold(String kind, Sale sale, String oddity, Books books) {
        return new Hold(
                kind + " " + sale.id(),
                sale.id() + " of " + books.named(sale.total()) + " has " + oddity + ".",
                "Find out in Shopify what it is. Resolve the order with 'book' to issue its document, or book that whole document by hand and resolve.");
    }
}

package dev.bookonce.ledger;

import dev.bookonce.ledger.Hold.Choice;
import dev.bookonce.ledger.book.HoldKind;
import dev.bookonce.ledger.snapshot.Sale;
import java.util.List;
import java.util.Optional;

/** A sale that cannot be understood holds the whole document that it would be on. */
final class DoubtfulSales {
    private DoubtfulSales() {}

    static Verdict check(List<Sale> sales, Books books) {
        List<Hold> doubts =
                sales.stream().flatMap(sale -> doubt(sale, books).stream()).toList();
        Concerns concerns = books.concerns();
        if (doubts.stream().anyMatch(doubt -> concerns.verdictOn(doubt.key()) == Verdict.LEAVE_OUT)) {
            return Verdict.LEAVE_OUT;
        }
        List<Verdict> verdicts = doubts.stream().map(concerns::hold).toList();
        return verdicts.contains(Verdict.NOT_YET) ? Verdict.NOT_YET : Verdict.BOOK;
    }

    private static Optional<Hold> doubt(Sale sale, Books books) {
        if (sale.isUnknown()) {
            return Optional.of(hold(HoldKind.UNKNOWN_SALE, sale, "a type that Shopify calls UNKNOWN", books));
        }
        // Shopify does not document the sign of returned tax. With the wrong one, the total would still look right.
        if (!sale.isAdjustment() && sale.total().signum() * sale.tax().signum() < 0) {
            return Optional.of(
                    hold(HoldKind.CONTRARY_TAX, sale, "tax of the opposite sign, " + books.named(sale.tax()), books));
        }
        return Optional.empty();
    }

    private static Hold hold(HoldKind kind, Sale sale, String oddity, Books books) {
        return new Hold(
                kind.of(sale.id()),
                sale.id() + " of " + books.named(sale.total()) + " has " + oddity + ".",
                "Find out in Shopify what it is, then have its document issued or book that by hand.",
                Choice.book("Book the sale as Shopify has it."),
                Choice.dismiss(
                        "Book the whole document that the sale would be on, with its other lines, in the ERP by hand."));
    }
}

package dev.bookonce.ledger.holds;

import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Hold.Choice;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.rule.Clearance;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.snapshot.Sale;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A sale that cannot be understood holds the whole document that it would be on. */
public final class DoubtfulSales {
    private DoubtfulSales() {}

    public static Clearance clearance(List<Sale> sales, OrderFacts facts) {
        List<Clearance> each = Stream.concat(
                        sales.stream().flatMap(sale -> doubt(sale, facts).stream()),
                        guessedDiscount(sales, facts).stream())
                .map(facts::unlessSettled)
                .toList();
        if (each.contains(Clearance.LEAVE_OUT)) {
            return Clearance.LEAVE_OUT;
        }
        Ruling holds = Ruling.all(each.stream().map(Clearance::ruling).toList());
        return each.stream().anyMatch(Clearance::isPending) ? Clearance.notYet(holds) : Clearance.BOOK;
    }

    private static Optional<Hold> doubt(Sale sale, OrderFacts facts) {
        if (sale.isUnknown()) {
            return Optional.of(
                    hold(HoldKind.UNKNOWN_SALE, sale, "a type that " + facts.platform() + " calls UNKNOWN", facts));
        }
        // The sign of returned tax is undocumented, and a wrong sign would not show in the total.
        // In a ledger that BookOnce keeps, an edit can raise a price while it lowers the tax.
        if (!facts.platform().overwritesOrders()
                && !sale.isAdjustment()
                && sale.total().signum() * sale.tax().signum() < 0) {
            return Optional.of(
                    hold(HoldKind.CONTRARY_TAX, sale, "tax of the opposite sign, " + facts.named(sale.tax()), facts));
        }
        return Optional.empty();
    }

    /** One hold for the document. A refund has amounts of its own, and needs none. */
    private static Optional<Hold> guessedDiscount(List<Sale> sales, OrderFacts facts) {
        return Optional.ofNullable(facts.order().markings().guessedDiscount())
                .flatMap(split -> sales.stream()
                        .filter(sale -> sale.action() == Sale.Action.ORDER || sale.action() == Sale.Action.UPDATE)
                        .filter(sale -> sale.discount().signum() != 0)
                        .findFirst()
                        .map(sale -> new Hold(
                                HoldKind.DISCOUNT_UNCLEAR.of(sale.id()),
                                facts.platform()
                                        + " does not say which products its voucher is for, and several splits between the tax rates give its tax.",
                                "Look up in " + facts.platform() + " which products the voucher was for.",
                                Choice.book("Take the voucher off as, without tax: " + split + "."),
                                Choice.dismiss("Book the whole document in the ERP by hand."))));
    }

    private static Hold hold(HoldKind kind, Sale sale, String oddity, OrderFacts facts) {
        return new Hold(
                kind.of(sale.id()),
                "The sale of \"" + sale.item().title() + "\" for " + facts.named(sale.total()) + " has " + oddity + ".",
                "Find out in " + facts.platform() + " what it is, then have its document issued or book that by hand.",
                Choice.book("Book the sale as " + facts.platform() + " has it."),
                Choice.dismiss(
                        "Book the whole document that the sale would be on, with its other lines, in the ERP by hand."));
    }
}

package dev.bookonce.ledger.holds;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.Supply;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Hold.Choice;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.ledger.rule.Clearance;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.tax.Treatments;
import dev.bookonce.support.Digest;
import java.util.HashMap;
import java.util.Set;
import java.util.TreeMap;

/** The platform's ledger should only ever grow. If a booked sale changes or vanishes, no further document can be trusted. */
public final class AlteredSales {

    private AlteredSales() {}

    public static Ruling rule(OrderFacts facts) {
        return clearance(facts).raising(Ruling.Doubt.SALES_ALTERED);
    }

    private static Clearance clearance(OrderFacts facts) {
        var altered = new TreeMap<>(facts.booked().sales());
        altered.keySet().removeIf(Settlement::madeSale);
        var became = new HashMap<String, String>();
        for (Sale sale : facts.order().sales()) {
            String fingerprint = sale.fingerprint();
            altered.remove(sale.id(), fingerprint);
            became.put(sale.id(), fingerprint);
        }
        if (altered.isEmpty()) {
            return hasLostATax(facts) ? facts.unlessSettled(rewritten(facts.order())) : Clearance.BOOK;
        }
        altered.replaceAll((id, was) -> became.getOrDefault(id, "gone"));
        String first = altered.firstKey();
        String which = facts.order().sales().stream()
                .filter(sale -> sale.id().equals(first))
                .map(sale -> "The sale of \"" + sale.item().title() + "\"")
                .findFirst()
                .orElse("A sale (" + first + ")");
        String how = became.containsKey(first) ? " changed in " : " vanished from ";
        String others = altered.size() > 1 ? ", and " + (altered.size() - 1) + " more did too." : ".";
        String reason = which + how + facts.platform() + "'s ledger after it was booked" + others;
        return facts.unlessSettled(hold(Digest.of(altered), facts.order(), reason));
    }

    /** Finds a tax that was replaced by another place's tax at the same rate, which changes no amount and so no fingerprint. */
    private static boolean hasLostATax(OrderFacts facts) {
        if (!Treatments.hasMoved(facts)) {
            return false;
        }
        Set<String> titles = facts.order().sales().stream()
                .flatMap(sale -> sale.taxBreakdown().stream())
                .map(Sale.Tax::title)
                .collect(toSet());
        return requireNonNull(facts.booked().positions().taxes()).rows().stream()
                .anyMatch(row -> row.amount().signum() != 0 && !titles.contains(row.title()));
    }

    private static Hold rewritten(OrderSnapshot order) {
        return hold(
                Digest.of(order.placeOfSupply().map(Supply::country).orElse(null)),
                order,
                "It goes to another place now, and a tax that was booked has been replaced in " + order.platform()
                        + "'s ledger.");
    }

    private static Hold hold(String subject, OrderSnapshot order, String reason) {
        return new Hold(
                HoldKind.SALES_ALTERED.of(subject).at(order.updatedAt()),
                reason,
                "Compare the order's documents with the order as " + order.platform()
                        + " now has it, and put the difference right in the ERP.",
                Choice.book(
                        "Keep the issued documents, and book the sales that are on none, even if they replace booked ones."),
                BookedByHand.choice(order));
    }
}

package dev.bookonce.ledger.tax;

import dev.bookonce.contract.feed.TaxTreatment;
import dev.bookonce.ledger.booked.TaxPosition;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.snapshot.Agreement;
import dev.bookonce.ledger.snapshot.Circumstances;
import dev.bookonce.ledger.snapshot.LineItem;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why a line bears no tax, from Shopify's facts alone. */
public final class Treatments {
    private Treatments() {}

    /** How the order is taxed: as its first document fixed it, or as that will. */
    public static TaxPosition of(OrderFacts facts) {
        TaxPosition fixed = facts.booked().carried().taxes();
        return fixed != null
                ? fixed
                : new TaxPosition(
                        facts.order().placeOfSupply().orElse(null), exemption(facts.order()), false, null, List.of());
    }

    /** @param zeroRate whether Shopify gives it a tax line of 0% */
    static TaxTreatment ofUntaxed(TaxPosition position, @Nullable LineItem line, boolean zeroRate) {
        if (position.begunInFormat1()) {
            return TaxTreatment.UNTAXED;
        }
        if (position.exemption() != null) {
            return position.exemption();
        }
        if (zeroRate) {
            return TaxTreatment.ZERO_RATED;
        }
        return line != null && !line.taxable() ? TaxTreatment.EXEMPT : TaxTreatment.UNTAXED;
    }

    /** A reason for the whole order cannot be the reason where Shopify taxed some of it. */
    private static @Nullable TaxTreatment exemption(OrderSnapshot order) {
        if (order.agreements().stream().min(Comparator.comparing(Agreement::at)).stream()
                .flatMap(placement -> placement.sales().stream())
                .anyMatch(sale -> sale.tax().signum() != 0)) {
            return null;
        }
        Circumstances sale = order.circumstances();
        String home = sale.seller().country();
        if (home != null && sale.shippedTo() != null && sale.shippedTo().isExportFrom(home)) {
            return TaxTreatment.EXPORT;
        }
        TaxTreatment own = sale.purchaser().exemption();
        boolean domestic = order.placeOfSupply()
                .filter(place -> place.country().equals(home))
                .isPresent();
        return own == TaxTreatment.REVERSE_CHARGE && domestic ? null : own;
    }
}

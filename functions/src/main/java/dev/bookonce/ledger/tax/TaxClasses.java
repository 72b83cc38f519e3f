package dev.bookonce.ledger.tax;

import dev.bookonce.contract.feed.RemittedBy;
import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.feed.TaxTreatment;
import dev.bookonce.ledger.booked.Route;
import dev.bookonce.ledger.booked.TaxPosition;
import dev.bookonce.ledger.snapshot.LineItem;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The only place where a row gets its tax class. The journal, the tax return, the exports and the e-invoice just read the class. */
public record TaxClasses(TaxPosition position) {
    /** Whether the row is a tax that only {@code seller.oss} can give a class. */
    public boolean isUndecided(TaxTotal row) {
        Route route = position.route();
        return row.taxClass() == null && route != null && route.isKnown();
    }

    /** @param zeroRate whether the platform gives the line a tax of 0% */
    TaxTreatment whyUntaxed(@Nullable LineItem line, boolean onGoods, boolean zeroRate) {
        if (!position.conventions().explainsTax()) {
            return TaxTreatment.UNTAXED;
        }
        if (!onGoods && position.route() != null && position.route().servicesReverseCharged()) {
            return TaxTreatment.REVERSE_CHARGE;
        }
        // A service does not leave the country with the goods that it is sold with.
        boolean staysBehind = position.exemption() == TaxTreatment.EXPORT && !onGoods && position.route() != null;
        if (position.exemption() != null && !staysBehind) {
            return position.exemption();
        }
        if (zeroRate) {
            return TaxTreatment.ZERO_RATED;
        }
        return line != null && !line.taxable() ? TaxTreatment.EXEMPT : TaxTreatment.UNTAXED;
    }

    TaxTotal classed(TaxTotal row, boolean onGoods) {
        Route route = position.route();
        if (route == null) {
            return row;
        }
        if (row.remittedBy() == RemittedBy.CHANNEL) {
            return row.classed(
                    TaxClass.CHANNEL, route.to() == null ? null : route.to().country());
        }
        return switch (row.treatment()) {
            case TAXED ->
                route.owedAt(row.rate(), onGoods)
                        .map(owed -> row.classed(owed.taxClass(), owed.owedIn())
                                .withOwedInProvince(route.otherStateIn(owed.owedIn())))
                        .orElse(row);
            case REVERSE_CHARGE ->
                row.classed(onGoods && isWithinTheEu(route) ? TaxClass.INTRA_EU : TaxClass.REVERSE_CHARGE, null);
            case ZERO_RATED -> row.classed(TaxClass.ZERO_RATED, null);
            case EXPORT -> row.classed(TaxClass.EXPORT, null);
            case EXEMPT -> row.classed(TaxClass.EXEMPT, null);
            case OUT_OF_SCOPE -> row.classed(TaxClass.OUT_OF_SCOPE, null);
            case UNTAXED -> row.classed(TaxClass.UNTAXED, null);
        };
    }

    /** A hidden place counts as inside the EU, since the buyer has the EU's exemption. */
    private static boolean isWithinTheEu(Route route) {
        return Stream.of(route.from(), route.to()).allMatch(place -> place == null || place.isInTheEu());
    }
}

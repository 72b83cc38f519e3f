package dev.bookonce.ledger.tax;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.MemberStates;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxTreatment;
import dev.bookonce.contract.feed.VatId;
import dev.bookonce.ledger.booked.Route;
import dev.bookonce.ledger.booked.TaxPosition;
import dev.bookonce.ledger.booked.Territory;
import dev.bookonce.ledger.history.ChangeHistory;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.snapshot.Circumstances;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Purchaser;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.snapshot.TaxedBy;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How an order is taxed: the place of supply, whose tax each rate is, and the reason if it bears no tax. */
public final class Treatments {
    private final OrderSnapshot order;
    private final Circumstances sale;
    private final @Nullable Territory seller;
    private final @Nullable Territory destination;

    private Treatments(OrderSnapshot order) {
        this.order = order;
        sale = order.circumstances();
        Seller own = sale.seller();
        seller = own.country() == null ? null : Territory.of(new Supply(own.country(), own.province()), own.zip());
        destination = order.placeOfSupply()
                .map(place -> Territory.of(place, sale.place() == null ? own.zip() : sale.postcode()))
                .orElse(null);
    }

    /** The position that the order's documents have fixed, or that its first document will fix. */
    public static TaxPosition of(OrderFacts facts) {
        TaxPosition fixed = facts.booked().positions().taxes();
        var treatments = new Treatments(facts.order());
        return treatments.withNewRates(fixed != null ? fixed : treatments.fresh(facts.history()));
    }

    /** The position for the order's new place, once its documents have been reversed. */
    public static TaxPosition redirected(OrderFacts facts) {
        var treatments = new Treatments(facts.order());
        return treatments.withNewRates(treatments.fresh(facts.history()));
    }

    /** Whether the order now goes to another place than its documents say, or is exempt on other grounds, as far as a tax return can tell. */
    public static boolean hasMoved(OrderFacts facts) {
        OrderSnapshot order = facts.order();
        TaxPosition position = facts.booked().positions().taxes();
        if (position == null) {
            return false;
        }
        Supply was = position.supply();
        Supply now = order.retaxedBy();
        Route route = position.route();
        return was != null
                && now != null
                && (!was.country().equals(now.country())
                        || (was.province() != null && !Objects.equals(was.taxingProvince(), now.taxingProvince()))
                        || (route != null
                                && new Treatments(order).departsFrom(position.exemption(), route, facts.history())));
    }

    private boolean departsFrom(@Nullable TaxTreatment exemption, Route route, ChangeHistory history) {
        return !Objects.equals(route.to(), destination)
                || !Objects.equals(route.otherState(), otherState())
                || (!history.retaxings().changes().isEmpty()
                        && exemption != fresh(history).exemption());
    }

    private TaxPosition fresh(ChangeHistory history) {
        // An exemption covers the whole order, so none applies if the platform taxed any part.
        boolean taxed = history.retaxings().leaveAnyTax();
        boolean outside = destination != null && destination.region() == Territory.Region.OUTSIDE_THE_VAT_AREA;
        Supply supply = order.placeOfSupply()
                .map(place -> outside ? new Supply(place.country(), place.province(), true) : place)
                .orElse(null);
        boolean retaxed = !history.retaxings().changes().isEmpty();
        var route = new Route(seller, destination, otherState(), !taxed && isToABusinessAbroad(), retaxed, List.of());
        return TaxPosition.first(supply, taxed ? null : exemption(), route);
    }

    /** A rate that is new to the order is judged by where the order goes now, since the platform charged it for that place. */
    private TaxPosition withNewRates(TaxPosition position) {
        Route route = position.route();
        if (route == null || route.from() == null || route.to() == null) {
            return position;
        }
        Territory to = requireNonNullElse(destination, route.to());
        LocalDate day = order.dateOf(order.placedAt());
        var whose = new WhoseTax(
                route.from(), to, sale.overTheCounter(), day, sale.seller().oss());
        Territory other = sale.taxedBy() == TaxedBy.SELLERS_ADDRESS
                ? route.from()
                : order.billedIn()
                        .map(place -> Territory.of(place, order.buyer().zip()))
                        .orElse(to);
        boolean said = sale.taxedBy() != TaxedBy.PLACE_OF_SUPPLY;
        var goods = new Goods(order);
        for (Sale each : order.sales()) {
            boolean onGoods = goods.include(each);
            for (Sale.Tax tax : each.taxBreakdown()) {
                if (route.owedAt(tax.rate(), onGoods).isEmpty()) {
                    route = whose.orFor(other, said, tax.rate(), onGoods)
                            .map(route::with)
                            .orElse(route);
                }
            }
        }
        return position.withRoute(route);
    }

    private @Nullable Supply otherState() {
        return order.taxedFor()
                .filter(place ->
                        place.taxingProvince() != null && !order.placeOfSupply().equals(Optional.of(place)))
                .orElse(null);
    }

    private @Nullable TaxTreatment exemption() {
        if (seller != null && destination != null && sale.shippedTo() != null && destination.isAnExportFrom(seller)) {
            return TaxTreatment.EXPORT;
        }
        TaxTreatment stated = sale.purchaser().exemption();
        if (!isToABusinessAbroad()) {
            return stated == TaxTreatment.REVERSE_CHARGE ? null : stated;
        }
        // A business in Northern Ireland is in the EU's scheme only if it has a VAT id for that scheme.
        boolean lacksItsNumber = destination != null
                && destination.code().equals(MemberStates.NORTHERN_IRELAND)
                && !hasAVatIdOfAnotherMemberState();
        return lacksItsNumber ? null : TaxTreatment.REVERSE_CHARGE;
    }

    private boolean isToABusinessAbroad() {
        if (seller != null && destination != null && destination.hasTheVatOf(seller)) {
            return false;
        }
        Purchaser buyer = sale.purchaser();
        if (buyer.exemption() == TaxTreatment.REVERSE_CHARGE) {
            return true;
        }
        return seller != null
                && seller.isInTheEu()
                && destination != null
                && (destination.isInTheEu()
                        ? hasAVatIdOfAnotherMemberState()
                        : buyer.companyId() != null || buyer.taxId() != null);
    }

    private boolean hasAVatIdOfAnotherMemberState() {
        return VatId.of(order.invoicedTo().taxId())
                .map(VatId::country)
                .filter(country ->
                        MemberStates.includeForGoods(country) && (seller == null || !country.equals(seller.code())))
                .isPresent();
    }
}

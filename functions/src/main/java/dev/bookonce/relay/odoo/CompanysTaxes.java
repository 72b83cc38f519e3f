package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.textIn;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

import dev.bookonce.contract.feed.Supply;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Picks out the company's own tax for a case. A rate alone does not tell: 4% can be a pension contribution. */
record CompanysTaxes(Company company, List<SalesTax> all) {
    boolean hasAReturn() {
        return all.stream().anyMatch(tax -> tax.isActive() && !tax.boxes().isEmpty());
    }

    /** The active taxes that fit the sale best. Several are as good as one, if they lead to the same boxes of the return. */
    List<SalesTax> fitting(TaxCase sale) {
        return fitting(sale, SalesTax::isActive);
    }

    /** The taxes that would fit the sale best if every tax were active. */
    List<SalesTax> conceivable(TaxCase sale) {
        return fitting(sale, tax -> true);
    }

    /** The fiscal position that gives the tax to such a sale. */
    Optional<SalesTax.Position> positionOf(SalesTax tax, TaxCase sale) {
        return tax.positions().stream()
                .filter(position -> isFor(sale, position))
                .min(Comparator.comparing((SalesTax.Position position) ->
                                position.forServices() != sale.kind().isOfServices())
                        .thenComparing(position -> !position.automatic()));
    }

    private List<SalesTax> fitting(TaxCase sale, Predicate<SalesTax> usable) {
        BigDecimal rate = sale.rate();
        List<SalesTax> atTheRate = only(
                all,
                tax -> rate != null
                        && tax.isPlain()
                        && !tax.isOurs()
                        && tax.percent().compareTo(rate.movePointRight(2)) == 0);
        return switch (sale.kind()) {
            case OTHERWISE_UNTAXED -> List.of();
            case TAXED ->
                preferring(
                        sale.isOwedIn(company.country())
                                ? atHome(sale, only(atTheRate, usable))
                                : abroad(sale, only(atTheRate, usable)),
                        tax -> !tax.isForServices());
            case GOODS_IN_THE_EU, SERVICES_IN_THE_EU, EXPORTED_GOODS, EXPORTED_SERVICES ->
                preferring(
                        only(acrossTheBorder(sale, atTheRate), usable),
                        tax -> positionOf(tax, sale).orElseThrow().automatic());
        };
    }

    /** Where taxes differ by province, only the boxes of the return show that a tax is the company's own. */
    private List<SalesTax> atHome(TaxCase sale, List<SalesTax> taxes) {
        boolean hasAReturn = hasAReturn();
        if (Supply.taxesByProvince(company.country())) {
            return only(taxes, tax -> !tax.boxes().isEmpty());
        }
        Predicate<SalesTax> isDefault = tax -> tax.id() == company.defaultTax();
        Predicate<SalesTax> fits =
                tax -> (tax.positions().isEmpty() || positionOf(tax, sale).isPresent() || isDefault.test(tax))
                        && textIn(tax.fields(), "country_code").equals(company.country())
                        && (!hasAReturn || !tax.boxes().isEmpty());
        return preferring(only(taxes, fits), isDefault);
    }

    /** A tax that was made by hand may show its country only in its name. */
    private List<SalesTax> abroad(TaxCase sale, List<SalesTax> taxes) {
        Supply place = sale.place();
        if (place == null || Supply.taxesByProvince(place.country())) {
            return List.of();
        }
        List<SalesTax> placed = only(
                taxes,
                tax -> positionOf(tax, sale).isPresent()
                        || textIn(tax.fields(), "country_code").equals(place.country()));
        return placed.isEmpty()
                ? only(
                        taxes,
                        tax -> tax.positions().isEmpty()
                                && List.of(tax.name().split("\\W+", -1)).contains(place.country()))
                : placed;
    }

    /** A chart that has nothing for services alone treats them as goods. */
    private List<SalesTax> acrossTheBorder(TaxCase sale, List<SalesTax> taxes) {
        Map<Boolean, List<SalesTax>> forServices = taxes.stream()
                .filter(tax -> positionOf(tax, sale).isPresent())
                .collect(partitioningBy(tax -> tax.isForServices()
                        || positionOf(tax, sale).orElseThrow().forServices()));
        List<SalesTax> ofServices = requireNonNull(forServices.get(true));
        return sale.kind().isOfServices() && !ofServices.isEmpty()
                ? preferring(ofServices, SalesTax::replacesAny)
                : only(requireNonNull(forServices.get(false)), SalesTax::replacesAny);
    }

    private boolean isFor(TaxCase sale, SalesTax.Position position) {
        Supply place = sale.place();
        if (sale.kind() == TaxCase.Kind.TAXED) {
            return place != null
                    && ((position.domestic() && sale.isOwedIn(company.country()))
                            || (!position.needsAVatId() && place.country().equals(position.country())));
        }
        return sale.kind() != TaxCase.Kind.OTHERWISE_UNTAXED
                && !position.domestic()
                && position.country().isEmpty()
                && (sale.kind().isInTheEu()
                        ? position.needsAVatId()
                        : !position.needsAVatId() && !position.forAGroup());
    }

    private static List<SalesTax> preferring(List<SalesTax> taxes, Predicate<SalesTax> better) {
        return taxes.stream().anyMatch(better) ? only(taxes, better) : taxes;
    }

    private static List<SalesTax> only(List<SalesTax> taxes, Predicate<SalesTax> which) {
        return taxes.stream().filter(which).toList();
    }
}

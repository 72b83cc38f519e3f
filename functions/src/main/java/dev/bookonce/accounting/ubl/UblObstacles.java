package dev.bookonce.accounting.ubl;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.TaxTotal;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

/** Why a document cannot be an e-invoice. BookOnce never writes an e-invoice that the standard would reject. */
record UblObstacles(EInvoice invoice) {
    static final String REISSUE =
            " Then issue it again, by correcting the buyer on its order's invoice to the same one.";
    static final String CORRECT =
            " Correct the buyer on its order's invoice, which issues it again under a new number. This one stays as it is.";

    Optional<String> first() {
        return ofTheTaxes().or(this::ofTheParties).or(new ProfileObstacles(invoice)::all);
    }

    private Optional<String> ofTheTaxes() {
        Document document = invoice.document();
        Figures figures = document.figures();
        if (TaxTotal.sum(invoice.lines().stream().map(UblLine::row).toList(), TaxTotal::net)
                        .compareTo(figures.net())
                != 0) {
            return Optional.of("it has several taxes on one amount, and EN 16931 allows one VAT rate to a line.");
        }
        if (figures.taxes().stream()
                .filter(tax -> tax.amount().signum() != 0)
                .flatMap(tax -> document.placeOf(tax).stream())
                .anyMatch(place -> place.country().equals("US"))) {
            return Optional.of("it has US sales tax, and EN 16931 knows only VAT.");
        }
        if (figures.total().scale() > 2 || figures.shopTax().scale() > 2) {
            return Optional.of("its amounts have three decimal places, and EN 16931 allows two.");
        }
        return invoice.categories().entrySet().stream()
                .filter(category -> !followsItsRate(category.getKey(), category.getValue()))
                .findFirst()
                .map(category -> "its tax " + category.getValue().get(0).title()
                        + " has no rate that its amount follows from, which EN 16931 asks for.");
    }

    /** The standard lets an amount be less than one whole unit off. */
    private static boolean followsItsRate(VatCategory category, List<TaxTotal> rows) {
        BigDecimal expected = TaxTotal.sum(rows, TaxTotal::net)
                .multiply(category.percent())
                .movePointLeft(2)
                .setScale(2, RoundingMode.HALF_UP);
        return !category.code().equals("S")
                || (category.percent().signum() > 0
                        && expected.subtract(TaxTotal.sum(rows, TaxTotal::amount))
                                        .abs()
                                        .compareTo(BigDecimal.ONE)
                                < 0);
    }

    private Optional<String> ofTheParties() {
        UblParty seller = invoice.seller();
        UblParty buyer = invoice.buyer();
        boolean reverseCharged = invoice.has("AE") || invoice.has("K");
        if (seller.taxId() == null) {
            return Optional.of(
                    "it was issued without the seller's tax id. Set seller.taxId in the shop's settings." + REISSUE);
        }
        if (seller.name() == null || !seller.hasACountry()) {
            return Optional.of(
                    "it was issued without the seller's name or country. Set seller in the shop's settings." + REISSUE);
        }
        if (buyer.name() == null || !buyer.hasACountry()) {
            return Optional.of("it lacks the buyer's name, or the code of their country." + CORRECT);
        }
        if ((reverseCharged || invoice.has("G")) && seller.vatId().isEmpty()) {
            return Optional.of(
                    "a sale to a business abroad or an export needs the seller's VAT id, which starts with its country. Set seller.taxId in the shop's settings."
                            + REISSUE);
        }
        if (invoice.has("K") && invoice.deliveredIn().isEmpty()) {
            return Optional.of("the shop did not show which country the goods went to.");
        }
        return reverseCharged && buyer.vatId().isEmpty()
                ? Optional.of("a sale to a business abroad needs the buyer's VAT id, which starts with their country."
                        + CORRECT)
                : Optional.empty();
    }
}

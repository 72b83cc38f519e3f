package dev.bookonce.ledger.booked;

/**
 * The tax conventions of the format in which an order's first invoice was issued. The order's later documents keep to them, so that they
 * reverse that invoice row by row. The tax rules read only these flags, and know nothing of formats.
 *
 * @param findsBases whether each tax gets the part of a line that it was charged on, and not the whole line
 * @param explainsTax whether a row says who remits its tax, or why it has none
 * @param separatesEqualTaxes whether two taxes with one title and rate each keep their base
 * @param knowsMerchantOfRecord whether an app that sold in the shop's place is taken to remit all the tax
 * @param knowsFaceValue whether a discounted gift card is owed at its face value
 * @param splitsDiscountLines whether a line of less than nothing gets its bases as any other line does
 */
public record TaxConventions(
        boolean findsBases,
        boolean explainsTax,
        boolean separatesEqualTaxes,
        boolean knowsMerchantOfRecord,
        boolean knowsFaceValue,
        boolean splitsDiscountLines) {
    static final TaxConventions FORMAT_1 = new TaxConventions(false, false, false, false, false, false);
    static final TaxConventions FORMAT_2 = new TaxConventions(true, true, false, false, false, false);
    static final TaxConventions CURRENT = new TaxConventions(true, true, true, true, true, true);
}

package dev.bookonce.accounting.ubl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.feed.TaxTreatment;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** A line as EN 16931 wants it: in one VAT category. A line of ours that is split between rates gives one for each. */
record UblLine(Line line, TaxTotal row, boolean whole) {
    static Stream<UblLine> of(Line line) {
        List<TaxTotal> rows = line.breakdown();
        // A tax of 0% beside a real one adds nothing.
        if (TaxTotal.sum(rows, TaxTotal::net).compareTo(line.net()) != 0) {
            rows = rows.stream()
                    .filter(row -> row.treatment() != TaxTreatment.ZERO_RATED)
                    .toList();
        }
        if (rows.isEmpty()) {
            return Stream.of(new UblLine(line, whenFree(line), true));
        }
        boolean whole = rows.size() == 1;
        return rows.stream().map(row -> new UblLine(line, row, whole));
    }

    /** A free line has no tax rate, so it cannot be standard-rated. */
    private static TaxTotal whenFree(Line line) {
        return line.taxTreatment() == null || line.taxTreatment() == TaxTreatment.TAXED
                ? TaxTotal.untaxed(line.kind(), TaxTreatment.ZERO_RATED, line.net())
                : TaxTotal.untaxed(line.kind(), line.taxTreatment(), line.net()).classed(line.taxClass(), null);
    }

    /** @param quantityName the quantity element's name, which differs between an invoice and a credit note */
    void write(Xml xml, int number, String quantityName, String currency) {
        BigDecimal stated = whole ? line.unitPrice() : null;
        BigDecimal price = requireNonNullElse(stated, row.net());
        BigDecimal discount = stated == null ? BigDecimal.ZERO : requireNonNull(line.discount());
        // A price is never negative, so the quantity takes the sign.
        int units = (stated == null ? 1 : line.pricedUnits()) * (price.signum() < 0 ? -1 : 1);
        xml.value("ID", number)
                .value(quantityName, Integer.toString(units), "unitCode", "C62")
                .amount("LineExtensionAmount", row.net(), currency);
        if (discount.signum() != 0) {
            xml.group("AllowanceCharge")
                    .value("ChargeIndicator", discount.signum() < 0)
                    .value("AllowanceChargeReason", "Discount")
                    .amount("Amount", discount.abs(), currency);
        }
        Xml item = xml.group("Item").value("Name", line.title().isBlank() ? "Item" : line.title());
        if (line.sku() != null) {
            item.group("SellersItemIdentification").value("ID", line.sku());
        }
        VatCategory.of(row).write(item.group("ClassifiedTaxCategory"), List.of());
        xml.group("Price").amount("PriceAmount", price.abs(), currency);
    }
}

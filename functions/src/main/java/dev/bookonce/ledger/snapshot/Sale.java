package dev.bookonce.ledger.snapshot;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.RemittedBy;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.support.Digest;
import dev.bookonce.support.Lists;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One signed row of the platform's ledger.
 *
 * @param total after discounts and with tax, whether or not the shop's prices include it
 * @param shopTotal the same in the shop's currency
 * @param discount without tax, and negative where the sale takes something back
 */
@RecordBuilder
public record Sale(
        String id,
        Action action,
        Item item,
        int quantity,
        Money total,
        Money shopTotal,
        Money tax,
        List<Tax> taxes,
        Money discount)
        implements SaleBuilder.With {

    private static final String UNDOING = "undo/";

    public enum Action {
        @JsonProperty("order")
        ORDER,
        @JsonProperty("update")
        UPDATE,
        @JsonProperty("return")
        RETURN,
        /** Takes back a sale of an order that was called off before it was paid. */
        @JsonProperty("void")
        VOID,
        @JsonProperty("unknown")
        UNKNOWN
    }

    /** What was sold. Adjustments, duties and fees have no id. */
    public record Item(
            LineKind kind,
            @Nullable String id,
            String title,
            @Nullable String sku) {
        /** The same for the sales that a document nets on one line. */
        public String key() {
            return kind + " " + id;
        }
    }

    public record Tax(String title, @Nullable BigDecimal rate, RemittedBy remittedBy, Money amount) {
        public Tax of(Money other) {
            return new Tax(title, rate, remittedBy, other);
        }
    }

    /** A made-up adjustment with no amount and no id, which only moves tax between rates. */
    public static Sale ofTaxAlone() {
        return adjustment("", "Tax on earlier adjustments", Money.ZERO, List.of());
    }

    /** An adjustment of our own, which the platform's ledger does not have. */
    public static Sale adjustment(String id, String title, Money total, List<Tax> taxes) {
        var item = new Item(LineKind.ADJUSTMENT, null, title, null);
        return new Sale(
                id, Action.RETURN, item, 0, total, Money.ZERO, Money.sum(taxes, Tax::amount), taxes, Money.ZERO);
    }

    /** The sale without its id, for a document that repeats what an earlier document has booked. */
    public Sale restated() {
        return withId("");
    }

    /** The id for a sale that undoes the one with this id. */
    public static String idOfUndoing(String id) {
        return UNDOING + id;
    }

    public Sale negated() {
        return withQuantity(-quantity)
                .withTotal(total.negate())
                .withShopTotal(shopTotal.negate())
                .withTax(tax.negate())
                .withTaxes(taxes.stream()
                        .map(each -> each.of(each.amount.negate()))
                        .toList())
                .withDiscount(discount.negate());
    }

    /** The tax lines, plus a line for any tax that the platform did not itemise, so that they add up to {@code tax}. */
    public List<Tax> taxBreakdown() {
        Money unnamed = tax.subtract(Money.sum(taxes, Tax::amount));
        return unnamed.signum() == 0 ? taxes : Lists.plus(taxes, new Tax("Tax", null, RemittedBy.SHOP, unnamed));
    }

    public boolean isAdjustment() {
        return item.kind() == LineKind.ADJUSTMENT;
    }

    public boolean isUntaxedAdjustment() {
        return isAdjustment()
                && taxBreakdown().stream().allMatch(line -> line.amount().signum() == 0);
    }

    public boolean isUnknown() {
        return action == Action.UNKNOWN || item.kind() == LineKind.UNKNOWN;
    }

    /** The fingerprint is short because an order keeps one for each sale for ever. */
    public String fingerprint() {
        return Digest.of(action, item.kind(), quantity, total.amount(), tax.amount())
                .substring(0, 10);
    }
}

package dev.bookonce.ledger.booked;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.contract.json.Json;
import java.util.Set;

/** Why an order can need a person. */
public enum HoldKind {
    @JsonProperty("refund_failed")
    REFUND_FAILED,
    @JsonProperty("refund_not_offset")
    REFUND_NOT_OFFSET,
    @JsonProperty("refund_unexplained")
    REFUND_UNEXPLAINED,
    @JsonProperty("excess_credit")
    EXCESS_CREDIT,
    @JsonProperty("unknown_sale")
    UNKNOWN_SALE,
    @JsonProperty("contrary_tax")
    CONTRARY_TAX,

    /** The shop does not say how a discount is split between three or more tax rates. */
    @JsonProperty("discount_unclear")
    DISCOUNT_UNCLEAR,
    @JsonProperty("sales_altered")
    SALES_ALTERED,
    @JsonProperty("unbalanced")
    UNBALANCED,
    @JsonProperty("cancelled_without_refund")
    CANCELLED_WITHOUT_REFUND,
    @JsonProperty("whose_tax")
    WHOSE_TAX,
    @JsonProperty("no_rate")
    NO_RATE,
    @JsonProperty("refund_changed")
    REFUND_CHANGED,
    @JsonProperty("refund_unclear")
    REFUND_UNCLEAR,
    /** An edit took off units that a refund may have credited already. */
    @JsonProperty("removed_after_refund")
    REMOVED_AFTER_REFUND,
    /** An edit taxed goods anew that a refund had taken back at the old tax. */
    @JsonProperty("retaxed_after_refund")
    RETAXED_AFTER_REFUND,
    /** Another order has its id now. */
    @JsonProperty("replaced")
    REPLACED,
    @JsonProperty("deleted_unfinished")
    DELETED_UNFINISHED,

    @JsonProperty("out_of_reach")
    OUT_OF_REACH,
    @JsonProperty("too_large")
    TOO_LARGE,
    /** BookOnce itself keeps failing on the order. */
    @JsonProperty("failed")
    FAILED;

    /** As the API and the manual spell it. */
    public String label() {
        return Json.name(this).replace('_', '-');
    }

    /** Under any other kind of hold, the order's payments are still booked. */
    public boolean stopsPayments() {
        return Set.of(NO_RATE, REFUND_CHANGED, REPLACED, OUT_OF_REACH, TOO_LARGE, FAILED)
                .contains(this);
    }

    public HoldKey of(String subject) {
        return new HoldKey(this, subject, null);
    }

    public HoldKey ofTheOrder() {
        return new HoldKey(this, null, null);
    }
}

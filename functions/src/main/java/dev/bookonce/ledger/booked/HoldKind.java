package dev.bookonce.ledger.booked;
import dev.bookonce.contract.json.Json;

import java.util.Locale;

/** Why an order can need a person. */
public enum HoldKind {
    REFUND_FAILED,
    REFUND_NOT_OFFSET,
    REFUND_UNEXPLAINED,
    EXCESS_CREDIT,
    UNKNOWN_SALE,
    CONTRARY_TAX,
    SALES_ALTERED,
    UNBALANCED,
    CANCELLED_WITHOUT_REFUND,
    OUT_OF_REACH,
    TOO_LARGE,
    /** BookOnce itself keeps failing on the order. */
    FAILED;

    /** As the API and the manual spell it. */
    public String label() {
        return Json.name(this).replace('_', '-');
    }

    public HoldKey of(String subject) {
        return new HoldKey(this, subject, null);
    }

    public HoldKey ofTheOrder() {
        return new HoldKey(this, null, null);
    }
}

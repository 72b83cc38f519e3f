package dev.bookonce.local.trial;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the manual assumes of Shopify, in its words and its order. The assumptions about payouts are checked by {@link PayoutCheck}. */
enum Assumption {
    LEDGER_GROWS("The ledger only grows"),
    LEDGER_LAG("It trails the rest of the order by less than an hour"),
    SALES_ADD_UP(
            "Its sales add up to the order's current total, also with tips and duties",
            Stakes.BOOKS,
            OrderEvidence::salesAddUp),
    MONEY_ALONE_LEAVES_TOTAL(
            "A refund with no lines leaves that total alone", Stakes.NONE, OrderEvidence::moneyAloneLeavesTheTotal),
    MONEY_ALONE_IS_ADJUSTMENT(
            "Such a refund is a lone adjustment, usually untaxed",
            Stakes.BOOKS,
            OrderEvidence::moneyAloneIsAnAdjustment),
    RETURNED_TAX(
            "A returned line's tax is negative, like its amount", Stakes.BOOKS, OrderEvidence::returnedTaxIsNegative),
    EDIT_REVERSES("An edit reverses a line and states it anew", Stakes.NONE, OrderEvidence::anEditReverses),
    RETAXING("An order that is taxed anew for another address gains an edit that restates its taxes"),
    DISCOUNT_SIGN("Discounts on a reversal may have either sign"),
    DISCOUNT_WITHOUT_TAX("totalDiscountAmountBeforeTaxes is without tax, also where prices include it"),
    IMPORT_IN_TIME("An import adds an order's payments and shipments within 15 minutes"),
    ANY_RATE("Shopify may convert later sales at any rate"),
    PENDING_REFUND(
            "A pending refund carries an adjustment that cancels it, and gains an opposite one when it completes",
            Stakes.BOOKS,
            OrderEvidence::aPendingRefundIsCancelledOut),
    COMPLETED_REFUND(
            "That opposite adjustment is filed with the refund, with its return or by itself, and has the transaction's amount",
            Stakes.BOOKS,
            OrderEvidence::aCompletedRefundIsOffset),
    PAYING_OUT_A_CREDIT("Paying out an earlier credit adds a lone adjustment, or no sale"),
    CANCELLING_UNPAID(
            "Cancelling an unpaid order reverses all its sales",
            Stakes.BOOKS,
            OrderEvidence::cancellingUnpaidReversesAll),
    QUIET_CHANGES("A refund completing, or a restock, may leave updatedAt alone"),
    ONE_ACTION(
            "The parts of one action, such as a return and its refund, are stamped within 5 seconds",
            Stakes.BOOKS,
            OrderEvidence::aRefundAndItsSalesAreStampedTogether),
    PAID_WITHOUT_PAYMENT(
            "A paid or refunded status with no payment to show means an imported order",
            Stakes.BOOKS,
            OrderEvidence::paidWithoutPaymentIsImported),
    OLD_ORDERS_NULL("Without read_all_orders, an old order reads as null, like a deleted one"),
    SEARCH_LAG("The search index trails a change by less than 10 minutes"),
    FIRST_NAME("Webhooks carry the shop's first myshopify.com name"),
    RETRIED_ID("A retried webhook may have a new id"),
    ADMIN_SECRET("Webhooks made in the shop's admin are signed with a secret of their own"),
    PAGE_COST("nodes(ids:) costs no more than a page of that many orders"),
    THROTTLING("HTTP 429 is throttling"),
    PAYOUT_SCOPES("The two scopes of Shopify Payments are enough", Stakes.BOOKS, order -> Optional.empty()),
    PAYOUT_ADDS_UP(
            "A payout's transactions, without the transfers, add up to it, and each names it",
            Stakes.BOOKS,
            order -> Optional.empty()),
    PAYOUT_FILTER("They can be filtered by payments_transfer_id, and listed by id"),
    PAYOUT_TRANSACTION_ID(
            "sourceOrderTransactionId is the id of the order's transaction", Stakes.BOOKS, order -> Optional.empty()),
    SHARES("adjustmentsOrders names the payments that one credit of Shop Cash is for"),
    PAYMENT_FIRST("An order has its payment by the time that its credit is paid out"),
    CONVERTED_WHOLE("A payment that is converted is paid out in one sum"),
    FAILED_PAYOUT("A failed payout's money comes again as its transactions, or as one TRANSFER_FAILURE"),
    NOT_PAID_OUT("-payout_status:paid lists what has not been paid out"),
    MERCHANT_OF_RECORD(
            "A merchant of record remits all of its order's tax, and withholds it as IMPORT_TAX and duty as CUSTOMS_DUTY"),
    WITHDRAWAL("A withdrawal takes money from the bank, whichever sign Shopify gives it"),
    PAYOUT_FIXED("Amounts do not change once a payout is paid"),
    PAYOUT_TYPES("Transaction types mean what Shopify's descriptions say"),
    PAYOUT_DAY("A payout's day is that of issuedAt in the shop's zone"),
    ONE_ACCOUNT("A shop has one account with Shopify Payments");

    /** What depends on it. */
    private enum Stakes {
        BOOKS,
        NONE
    }

    final String text;
    final boolean matters;

    @SuppressWarnings("ImmutableEnumChecker") // a pure function
    private final @Nullable Function<TriedOrder, Optional<Boolean>> test;

    /** For an assumption that a single reading cannot test, such as one about webhooks. */
    Assumption(String text) {
        this(text, Stakes.NONE, null);
    }

    Assumption(String text, Stakes stakes, @Nullable Function<TriedOrder, Optional<Boolean>> test) {
        this.text = text;
        this.test = test;
        matters = stakes == Stakes.BOOKS;
    }

    boolean isSeeable() {
        return test != null;
    }

    /** Empty if the order has nothing that bears on it. */
    Optional<Boolean> holdsFor(TriedOrder order) {
        return test == null || order.snapshot().test() ? Optional.empty() : test.apply(order);
    }
}

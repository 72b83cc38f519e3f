package dev.bookonce.storefront.shopify.admin;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.Payout.Kind;
import dev.bookonce.contract.settings.Account;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where each type of Shopify Payments' transactions goes in the books. A type's {@code _REVERSAL} goes where it does. */
public final class TransactionTypes {

    /** @param account null for a payment or a refund, which goes by its gateway */
    record Posting(Kind kind, @Nullable Account account) {}

    private static final Posting PAYS_AN_ORDER = new Posting(Kind.CHARGE, null);
    private static final Posting THE_REST = new Posting(Kind.OTHER, Account.OTHER);

    /** A channel's money pays an order only if it names one. */
    private static final String OF_A_CHANNEL = "CHANNEL_PROMOTION_CREDIT CHANNEL_CREDIT CHANNEL_TRANSFER_CREDIT";

    private static final Map<String, Posting> TABLE = Stream.of(
                    row(PAYS_AN_ORDER, """
            CHARGE SHOP_CASH_CREDIT MARKETS_PRO_CREDIT SHOPIFY_COLLECTIVE_CREDIT SHOPIFY_SOURCE_CREDIT
            MERCHANT_TO_MERCHANT_CREDIT"""),
                    row(PAYS_AN_ORDER, OF_A_CHANNEL),
                    row(new Posting(Kind.REFUND, null), "REFUND REFUND_FAILURE SHOP_CASH_REFUND_DEBIT"),
                    row(new Posting(Kind.FEE, Account.PAYMENT_FEES), """
            CHARGEBACK_FEE CHARGEBACK_FEE_REFUND STRIPE_FEE APPLICATION_FEE_REFUND
            ACH_BANK_FAILURE_DEBIT_FEE ACH_BANK_FAILURE_DEBIT_REVERSAL_FEE"""),
                    row(new Posting(Kind.DISPUTE, Account.CHARGEBACKS), """
            DISPUTE_WITHDRAWAL DISPUTE_REVERSAL CHARGEBACK_PROTECTION_CREDIT CHARGEBACK_PROTECTION_DEBIT
            SELLER_PROTECTION_CREDIT"""),
                    row(new Posting(Kind.RESERVE, Account.RESERVE), """
            RESERVED_FUNDS RESERVED_FUNDS_WITHDRAWAL RISK_WITHDRAWAL RISK_REVERSAL CHARGEBACK_HOLD
            CHARGEBACK_HOLD_RELEASE"""),
                    row(new Posting(Kind.TAX, Account.CHANNEL_TAX), """
            TAX_ADJUSTMENT_DEBIT TAX_ADJUSTMENT_CREDIT IMPORT_TAX IMPORT_TAX_ADJUSTMENT IMPORT_TAX_REFUND"""),
                    row(new Posting(Kind.OTHER, Account.DUTIES), "CUSTOMS_DUTY CUSTOMS_DUTY_ADJUSTMENT"),
                    row(new Posting(Kind.OTHER, Account.LOANS), """
            ADVANCE ADVANCE_FUNDING LENDING_CREDIT LENDING_DEBIT LENDING_CAPITAL_REMITTANCE
            LENDING_CAPITAL_REFUND LENDING_CREDIT_REMITTANCE LENDING_CREDIT_REFUND"""),
                    row(
                            new Posting(Kind.OTHER, Account.TRANSFERS),
                            "BALANCE_TRANSFER_INBOUND BALANCE_TRANSFER_OUTBOUND"),
                    // A payout itself, or its money coming back.
                    row(
                            new Posting(Kind.OTHER, Account.SHOPIFY_PAYMENTS),
                            "TRANSFER TRANSFER_FAILURE TRANSFER_CANCEL TRANSFER_REFUND"),
                    row(THE_REST, """
            ADJUSTMENT CHARGE_ADJUSTMENT REFUND_ADJUSTMENT ANOMALY_CREDIT ANOMALY_DEBIT ADS_PUBLISHER_CREDIT
            BILLING_DEBIT CHANNEL_TRANSFER_DEBIT COLLECTIONS_CREDIT MARKETPLACE_FEE_CREDIT PROMOTION_CREDIT
            MERCHANT_GOODWILL_CREDIT REFERRAL_FEE REFERRAL_FEE_TAX VAT_REFUND_CREDIT SHIPPING_LABEL
            SHIPPING_LABEL_ADJUSTMENT SHIPPING_LABEL_ADJUSTMENT_BASE SHIPPING_LABEL_ADJUSTMENT_SURCHARGE
            SHIPPING_OTHER_CARRIER_CHARGE_ADJUSTMENT SHIPPING_RETURN_TO_ORIGIN_ADJUSTMENT
            SHOPIFY_COLLECTIVE_DEBIT SHOPIFY_SOURCE_DEBIT MERCHANT_TO_MERCHANT_DEBIT SHOP_CASH_BILLING_DEBIT
            SHOP_CASH_CAMPAIGN_BILLING_DEBIT SHOP_CASH_CAMPAIGN_BILLING_CREDIT"""))
            .flatMap(row -> row)
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));

    private TransactionTypes() {}

    public static boolean isKnown(String type) {
        return TABLE.containsKey(unreversed(type));
    }

    /** A type that Shopify adds later goes with the rest. */
    static Posting of(String type, boolean namesAnOrder) {
        String name = unreversed(type);
        Posting posting = TABLE.getOrDefault(name, THE_REST);
        return posting.equals(THE_REST)
                        || (!namesAnOrder && List.of(OF_A_CHANNEL.split(" ")).contains(name))
                ? new Posting(Kind.OTHER, Account.ofOther(name))
                : posting;
    }

    /** The type that it reverses, or else itself. */
    private static String unreversed(String type) {
        return TABLE.containsKey(type) ? type : type.replaceFirst("_REVERSAL$", "");
    }

    private static Stream<Map.Entry<String, Posting>> row(Posting posting, String types) {
        return Stream.of(types.split("\\s+")).map(type -> Map.entry(type, posting));
    }
}

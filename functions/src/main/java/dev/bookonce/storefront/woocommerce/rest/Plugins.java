package dev.bookonce.storefront.woocommerce.rest;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What the common plugins add to an order, since WooCommerce itself has no VAT id and no exchange rate. */
record Plugins(Meta meta) {
    private static final MathContext DIGITS = new MathContext(14);
    private static final Pattern RATE = Pattern.compile("\\d{1,12}(\\.\\d{1,30})?([Ee]-?\\d{1,2})?");

    @Nullable
    String vatId() {
        return meta.text(
                        "_billing_vat_number",
                        "_vat_number",
                        "vat_number",
                        "VAT Number",
                        "_billing_eu_vat_number",
                        "yweu_billing_vat",
                        "billing_vat",
                        "_billing_vat",
                        "_billing_vat_id",
                        "billing_vat_id",
                        "_shipping_vat_id")
                .orElse(null);
    }

    /** Stripe's, WooPayments' or PayPal's, for an order whose gateway has left its transaction id empty. */
    @Nullable
    String paymentReference() {
        return meta.text("_stripe_intent_id", "_charge_id", "_intent_id", "_ppcp_paypal_order_id")
                .orElse(null);
    }

    @Nullable
    String refundReference() {
        return meta.text("_stripe_refund_id", "_wcpay_refund_id").orElse(null);
    }

    /** That of PDF Invoices &amp; Packing Slips. */
    Optional<String> invoiceNumber() {
        return meta.text("_wcpdf_invoice_number");
    }

    /** Units of the shop's currency for one of the order's. Aelia states it so, and the others the other way round. */
    @Nullable
    BigDecimal rate(String currency, String shopCurrency) {
        JsonNode currencies = meta.get("wmc_order_info");
        return number(meta.get("_wcpay_multi_currency_order_exchange_rate"))
                .or(() -> number(meta.get("_woocs_order_rate")))
                .map(rate -> BigDecimal.ONE.divide(rate, DIGITS))
                .or(() -> number(meta.get("_base_currency_exchange_rate")))
                .or(() -> number(currencies.path(currency).path("rate"))
                        .map(rate -> number(currencies.path(shopCurrency).path("rate"))
                                .orElse(BigDecimal.ONE)
                                .divide(rate, DIGITS)))
                .map(rate ->
                        new BigDecimal(rate.round(DIGITS).stripTrailingZeros().toPlainString()))
                .orElse(null);
    }

    private static Optional<BigDecimal> number(JsonNode value) {
        return Optional.ofNullable(Texts.of(value))
                .map(String::strip)
                .filter(RATE.asMatchPredicate())
                .map(BigDecimal::new)
                .filter(rate -> rate.signum() > 0);
    }
}

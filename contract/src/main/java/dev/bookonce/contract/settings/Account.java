package dev.bookonce.contract.settings;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The journal's own accounts. Those of a gateway, a currency, a tax or a type of deduction lie below one of these. */
public record Account(@JsonValue String name) implements Comparable<Account> {
    public static final Account RECEIVABLE = new Account("assets:receivable");
    public static final Account CLEARING = new Account("assets:clearing");
    public static final Account SHOPIFY_PAYMENTS = CLEARING.below(Payment.SHOPIFY_PAYMENTS);
    public static final Account BANK = new Account("assets:bank");
    public static final Account RESERVE = new Account("assets:reserve");
    public static final Account TRANSFERS = new Account("assets:transfers");
    public static final Account TAX = new Account("liabilities:tax");
    public static final Account CHANNEL_TAX = new Account("liabilities:channel-tax");
    public static final Account GIFT_CARDS = new Account("liabilities:gift-cards");
    public static final Account STORE_CREDIT = new Account("liabilities:store-credit");
    public static final Account TIPS = new Account("liabilities:tips");
    public static final Account DUTIES = new Account("liabilities:duties");
    public static final Account LOANS = new Account("liabilities:loans");
    public static final Account REVENUE = new Account("revenue");
    public static final Account GOODS = new Account("revenue:goods");
    public static final Account SHIPPING = new Account("revenue:shipping");
    public static final Account FEES = new Account("revenue:fees");
    public static final Account ADJUSTMENTS = new Account("revenue:adjustments");
    public static final Account PAYMENT_FEES = new Account("expenses:payment-fees");
    public static final Account CHARGEBACKS = new Account("expenses:chargebacks");
    public static final Account PROMOTIONS = new Account("expenses:promotions");
    public static final Account EXCHANGE = new Account("expenses:exchange");
    public static final Account ROUNDING = new Account("expenses:rounding");
    public static final Account OTHER = new Account("expenses:other");

    /** In the order of a trial balance. */
    public static final List<Account> ALL = List.of(
            RECEIVABLE,
            CLEARING,
            BANK,
            RESERVE,
            TRANSFERS,
            TAX,
            CHANNEL_TAX,
            GIFT_CARDS,
            STORE_CREDIT,
            TIPS,
            DUTIES,
            LOANS,
            GOODS,
            SHIPPING,
            FEES,
            ADJUSTMENTS,
            PAYMENT_FEES,
            CHARGEBACKS,
            PROMOTIONS,
            EXCHANGE,
            ROUNDING,
            OTHER);

    private static final Comparator<Account> IN_ORDER =
            Comparator.comparingInt(Account::place).thenComparing(Account::name);

    private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    private static final Set<Account> WITH_NO_STATEMENTS = Stream.of(
                    Payment.SHOPIFY_PAYMENTS, Payment.SHOP_CASH, "shopify_store_credit", "store_credit")
            .map(Account::ofGateway)
            .collect(toSet());

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Account {}

    /** Where a gateway's money goes. */
    public static Account ofGateway(@Nullable String gateway) {
        String plain = plain(gateway);
        return plain.equals("gift_card") ? GIFT_CARDS : CLEARING.below(plain);
    }

    /** Store credit that was booked with no tender went to a clearing account, and stays there. */
    public static Account of(Payment payment) {
        return payment.tender() == Payment.Tender.STORE_CREDIT ? STORE_CREDIT : ofGateway(payment.gateway());
    }

    public static Payment.Tender tenderOf(@Nullable String gateway) {
        return switch (plain(gateway)) {
            case "gift_card" -> Payment.Tender.GIFT_CARD;
            case "shopify_store_credit", "store_credit" -> Payment.Tender.STORE_CREDIT;
            default -> Payment.Tender.MONEY;
        };
    }

    /** A payout in a foreign currency goes to another bank account than the rest. */
    public static Account ofBank(String currency, String shopCurrency) {
        return currency.equals(shopCurrency) ? BANK : BANK.below(currency);
    }

    /** @param type Shopify's name for what a payout deducts or adds */
    public static Account ofOther(String type) {
        return OTHER.below(plain(type));
    }

    /** @param rate a fraction, which the name has as a percentage; null for a tax that has none */
    public static Account ofTax(Optional<Supply> place, @Nullable BigDecimal rate) {
        return TAX.below(Words.joined(
                ":",
                place.map(Supply::country).orElse("unknown"),
                place.map(Supply::taxingProvince).orElse(null),
                rate == null ? "flat" : Words.percent(rate).replace("%", "")));
    }

    /** Payouts clear Shopify's own gateways, and store credit, which an earlier release kept among them, is no money. */
    public boolean takesStatements() {
        return isWithin(CLEARING) && !WITH_NO_STATEMENTS.contains(this);
    }

    /** Whether it is that account, or lies below it. */
    public boolean isWithin(Account group) {
        return name.startsWith(group.name)
                && (name.length() == group.name.length() || name.charAt(group.name.length()) == ':');
    }

    @Override
    public int compareTo(Account other) {
        return equals(other) ? 0 : IN_ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return name;
    }

    /** Merchants name their manual gateways freely, so only letters and digits are kept. */
    private static String plain(@Nullable String name) {
        String plain = NOT_A_LETTER
                .matcher(Words.text(name).toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .strip()
                .replace(' ', '_');
        return plain.isEmpty() ? "unknown" : plain;
    }

    private int place() {
        return (int) ALL.stream().takeWhile(group -> !isWithin(group)).count();
    }

    private Account below(String part) {
        return new Account(name + ":" + part);
    }
}

package dev.bookonce.contract.settings;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The journal's own accounts. Those of a gateway or a tax lie below {@link #CLEARING} and {@link #TAX}. */
public record Account(@JsonValue String name) implements Comparable<Account> {
    public static final Account RECEIVABLE = new Account("assets:receivable");
    public static final Account CLEARING = new Account("assets:clearing");
    public static final Account BANK = new Account("assets:bank");
    public static final Account RESERVE = new Account("assets:reserve");
    public static final Account TAX = new Account("liabilities:tax");
    public static final Account CHANNEL_TAX = new Account("liabilities:channel-tax");
    public static final Account GIFT_CARDS = new Account("liabilities:gift-cards");
    public static final Account TIPS = new Account("liabilities:tips");
    public static final Account DUTIES = new Account("liabilities:duties");
    public static final Account GOODS = new Account("revenue:goods");
    public static final Account SHIPPING = new Account("revenue:shipping");
    public static final Account FEES = new Account("revenue:fees");
    public static final Account ADJUSTMENTS = new Account("revenue:adjustments");
    public static final Account PAYMENT_FEES = new Account("expenses:payment-fees");
    public static final Account CHARGEBACKS = new Account("expenses:chargebacks");
    public static final Account EXCHANGE = new Account("expenses:exchange");
    public static final Account ROUNDING = new Account("expenses:rounding");
    public static final Account OTHER = new Account("expenses:other");

    /** In the order of a trial balance. */
    public static final List<Account> ALL = List.of(
            RECEIVABLE,
            CLEARING,
            BANK,
            RESERVE,
            TAX,
            CHANNEL_TAX,
            GIFT_CARDS,
            TIPS,
            DUTIES,
            GOODS,
            SHIPPING,
            FEES,
            ADJUSTMENTS,
            PAYMENT_FEES,
            CHARGEBACKS,
            EXCHANGE,
            ROUNDING,
            OTHER);

    private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Account {}

    /** Where a gateway's money goes. Merchants name their manual gateways freely, so only letters and digits are kept. */
    public static Account ofGateway(@Nullable String gateway) {
        String plain = NOT_A_LETTER
                .matcher(Words.text(gateway).toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .strip()
                .replace(' ', '_');
        return plain.equals("gift_card") ? GIFT_CARDS : CLEARING.below(plain.isEmpty() ? "unknown" : plain);
    }

    /** @param rate a fraction, which the name has as a percentage; null for a tax that has none */
    public static Account ofTax(Optional<Supply> place, @Nullable BigDecimal rate) {
        return TAX.below(Words.joined(
                ":",
                place.map(Supply::country).orElse("unknown"),
                place.map(Supply::taxingProvince).orElse(null),
                rate == null ? "flat" : Words.percent(rate).replace("%", "")));
    }

    /** Whether it is that account, or lies below it. */
    public boolean isWithin(Account group) {
        return (name + ":").startsWith(group.name + ":");
    }

    @Override
    public int compareTo(Account other) {
        return Comparator.comparingInt(Account::place)
                .thenComparing(Account::name)
                .compare(this, other);
    }

    @Override
    public String toString() {
        return name;
    }

    private int place() {
        return (int) ALL.stream().takeWhile(group -> !isWithin(group)).count();
    }

    private Account below(String part) {
        return new Account(name + ":" + part);
    }
}

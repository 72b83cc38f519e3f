package dev.bookonce.tests.histories;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Currency;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Seeded choices. */
public final class Dice {
    private final Random random;
    private int places = 2;

    public Dice(long seed) {
        // Random's first values hardly differ between neighbouring seeds.
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    String orderId() {
        return Long.toUnsignedString(random.nextLong() | 1L << 40);
    }

    public int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    public boolean percent(int chance) {
        return random.nextInt(100) < chance;
    }

    public <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** For other dice. */
    public long seed() {
        return random.nextLong();
    }

    public Duration upTo(Duration longest) {
        return Duration.ofMillis(random.nextLong(longest.toMillis() + 1));
    }

    void payIn(String currency) {
        places = Currency.getInstance(currency).getDefaultFractionDigits();
    }

    /** An amount between two numbers of the currency's smallest unit. */
    String amount(int least, int most) {
        return BigDecimal.valueOf(between(least, most), places).toPlainString();
    }
}

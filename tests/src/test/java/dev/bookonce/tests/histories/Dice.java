package dev.bookonce.tests.histories;

import java.math.BigDecimal;
import java.util.Currency;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Seeded choices. */
final class Dice {
    private final Random random;
    private int places = 2;

    Dice(long seed) {
        // Random's first values hardly differ between neighbouring seeds.
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    String orderId() {
        return Long.toUnsignedString(random.nextLong() | 1L << 40);
    }

    int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    boolean percent(int chance) {
        return random.nextInt(100) < chance;
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    void payIn(String currency) {
        places = Currency.getInstance(currency).getDefaultFractionDigits();
    }

    /** An amount between two numbers of the currency's smallest unit. */
    String amount(int least, int most) {
        return BigDecimal.valueOf(between(least, most), places).toPlainString();
    }
}

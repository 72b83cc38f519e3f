package dev.bookonce.practice.state;

import java.math.BigDecimal;

/** One tax on a line or a sale. A rate of 0.19 is 19%. */
public record Tax(String title, BigDecimal rate, BigDecimal amount, boolean channelLiable) {
    public Tax withAmount(BigDecimal newAmount) {
        return new Tax(title, rate, newAmount, channelLiable);
    }
}

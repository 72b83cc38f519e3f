package dev.bookonce.contract.api;

import java.math.BigDecimal;
import java.time.LocalDate;

/** Sales, refunds and payment fees of one day, without tax: one entry's share of them, or a sum of such shares. */
public record DaySales(LocalDate date, String currency, BigDecimal sales, BigDecimal refunds, BigDecimal fees) {
    public DaySales plus(DaySales more) {
        return new DaySales(date, currency, sales.add(more.sales), refunds.add(more.refunds), fees.add(more.fees));
    }
}

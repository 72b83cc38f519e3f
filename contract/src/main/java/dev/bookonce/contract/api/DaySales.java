package dev.bookonce.contract.api;

import java.math.BigDecimal;
import java.time.LocalDate;

/** What was sold, refunded and paid in fees on one day, without tax. A document that was only issued again is in none of them. */
public record DaySales(LocalDate date, String currency, BigDecimal sales, BigDecimal refunds, BigDecimal fees) {
    public DaySales plus(DaySales more) {
        return new DaySales(date, currency, sales.add(more.sales), refunds.add(more.refunds), fees.add(more.fees));
    }
}

package dev.bookonce.payouts;

import java.math.BigDecimal;
import java.time.LocalDate;

/**
 * A payment or a refund that a payout should clear, and has not.
 *
 * @param date the day that it is booked on
 * @param worth signed, in the shop's currency
 */
public record OpenPayment(String transactionId, String orderName, LocalDate date, BigDecimal worth) {}

package dev.bookonce.payouts;

import dev.bookonce.feed.Days;
import dev.bookonce.feed.Feeds;
import dev.bookonce.table.Table;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How far a shop's payouts are booked, from what is stored: what a month must wait for, and what Shopify Payments proves. */
public final class PayoutStanding {
    private final Table table;
    private final PayoutRows rows;
    private final OpenPayments open;
    private final Optional<PayoutLooks.Look> look;

    public PayoutStanding(Table table, Feeds feeds, String shop) {
        this.table = table;
        rows = PayoutRows.of(shop);
        open = new OpenPayments(table, feeds, shop);
        look = rows.looks().value(table).map(PayoutLooks.State::last);
    }

    /** When the last whole listing of payouts began. */
    public Optional<Instant> lookedAt() {
        return look.filter(last -> last.problem() == null).map(PayoutLooks.Look::begunAt);
    }

    /** Why the payouts cannot be read. */
    public Optional<String> problem() {
        return look.map(PayoutLooks.Look::problem);
    }

    /** The gateways whose every payment a payout should clear; none for a shop whose payouts are not booked. */
    public List<String> gateways() {
        return booksPayouts() ? open.provableGateways() : List.of();
    }

    /** The days that each waiting or held payout may affect, for up to a thousand payouts. */
    public List<Days> outstanding() {
        List<String> ids = rows.outstanding()
                .page(table, null, OpenPayments.MOST_COUNTED)
                .map(line -> PayoutRows.sortable(line.id()))
                .items();
        return rows.payouts().get(table, ids).values().stream()
                .map(payout -> payout.heading().daysAtStake())
                .toList();
    }

    /** The first day of any payout that is left to a person, or that the platform has changed since it was booked. */
    public Optional<LocalDate> firstDayThatDiffers() {
        return rows.differing().stream(table).map(PayoutRows.ListLine::firstDay).min(Comparator.naturalOrder());
    }

    /** Up to a thousand payments and refunds of those days that are in no booked payout. */
    public List<OpenPayment> awaitingAPayout(Days days) {
        return booksPayouts() ? open.dated(days) : List.of();
    }

    /** How many payments and refunds of each day the platform has yet to pay out. The books may lack them, or have them under a new gateway. */
    public Map<LocalDate, Integer> chargesToCome() {
        return look.map(PayoutLooks.Look::charges).orElse(Map.of());
    }

    /** The days at whose end the books lack part of a booked payout, because a closing or the cut-over dated that part later. */
    public List<Days> gaps() {
        return rows.books().value(table).map(PayoutBooks::gaps).orElse(List.of());
    }

    /** How many chargebacks, fees and the like of each day the platform has yet to deduct or add. */
    public Map<LocalDate, Integer> deductionsToCome() {
        return look.map(PayoutLooks.Look::deductions).orElse(Map.of());
    }

    /** The payments that have been open for a week, and that Shopify Payments neither has waiting nor has paid out. */
    public List<OpenPayment> unknownToThePlatform() {
        return open.inNoPayout(look.map(PayoutLooks.Look::unknown).orElse(List.of()));
    }

    private boolean booksPayouts() {
        return look.filter(PayoutLooks.Look::booksPayouts).isPresent();
    }
}

package dev.bookonce.contract.feed;

import dev.bookonce.support.Words;

/**
 * What may yet be booked in a period. Each is counted up to a thousand.
 *
 * @param held like {@code waiting} and {@code uninvoiced}, the orders that are so, and were placed by its end
 * @param payoutsOutstanding the payouts of the period that wait or are held
 * @param backfilling whether a back-fill is under way
 */
public record Unfinished(long held, long waiting, long uninvoiced, long payoutsOutstanding, boolean backfilling) {
    public static final Unfinished NOTHING = new Unfinished(0, 0, 0, 0, false);

    /** Such as {@code 1 order held, a back-fill under way}. */
    public String inWords() {
        return Words.joined(
                ", ",
                counted(held, "order", "held"),
                counted(waiting, "order", "waiting"),
                counted(uninvoiced, "order", "uninvoiced"),
                counted(payoutsOutstanding, "payout", "not booked"),
                backfilling ? "a back-fill under way" : "");
    }

    private static String counted(long number, String noun, String state) {
        return number == 0 ? "" : Words.count(number, noun) + " " + state;
    }
}

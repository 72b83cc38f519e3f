package dev.bookonce.practice.prestashop.orders;

/** How the merchant fills in a refund. */
public enum SlipForm {
    /** An amount for each line, up to its full price. */
    BY_LINE,
    /** The lines at their full price, with the order's whole voucher taken off. */
    LESS_VOUCHER,
    /** The lines at their full price, and one amount in their place. */
    CHOSEN_AMOUNT,
    /** Only the lines' counts tell of it. */
    NO_SLIP
}

package dev.bookonce.storefront.shopify.admin;

/** How many orders to ask one shop for at once, from what Shopify has said of the pages before. */
final class PageSize {
    /** A page's price rises in steps with the logarithm of its size. This is the largest size before the next step. */
    static final int LARGEST = 54;

    static final int MOST_POINTS = 1000;

    private int orders = LARGEST;

    synchronized int get() {
        return orders;
    }

    synchronized void failedAt(int size) {
        orders = Math.max(1, Math.min(orders, size / 2));
    }

    /** The size grows only as far as would still fit if Shopify's price were proportional to it. */
    synchronized void succeededAt(int size, int requestedPoints) {
        orders = Math.max(orders, Math.min(LARGEST, size * MOST_POINTS / Math.max(1, requestedPoints)));
    }

    /** The step of the price that a page of that many orders is on, from 1. */
    static int priceStep(int size) {
        return (int) (2 * Math.log(Math.max(2, size)));
    }

    /** What to expect such a page to request, until Shopify has priced one. */
    static int guessedPoints(int size) {
        return MOST_POINTS * priceStep(size) / priceStep(LARGEST);
    }
}

package dev.bookonce.storefront.shopify.admin;

/** How many orders to ask one shop for at once, from what Shopify has said of the pages before. */
final class PageSize {
    /** Shopify charges for a page by twice the logarithm of its size, rounded down, and one more would cost a step more. */
    private static final int LARGEST = 54;

    static final int MOST_POINTS = 1000;

    private int orders = LARGEST;

    synchronized int get() {
        return orders;
    }

    synchronized void failedAt(int size) {
        orders = Math.max(1, Math.min(orders, size / 2));
    }

    /** It grows only as far as would fit if each order cost its full share, in case Shopify does charge so. */
    synchronized void succeededAt(int size, int requestedPoints) {
        orders = Math.max(orders, Math.min(LARGEST, size * MOST_POINTS / Math.max(1, requestedPoints)));
    }
}

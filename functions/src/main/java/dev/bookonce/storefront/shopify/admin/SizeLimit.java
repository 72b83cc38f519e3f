package dev.bookonce.storefront.shopify.admin;

import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.ShopTrouble;

/** Counts one part of an order as its pages arrive, so that no call is spent on an order that is known to be too large. */
final class SizeLimit {
    private final int most;
    private final String what;
    private int count;

    SizeLimit(int most, String what) {
        this.most = most;
        this.what = what;
    }

    /** Returns the page, unless it passes the limit or promises a further page that would. */
    Node counted(Node page) {
        count += page.list("nodes").size();
        if (count + (page.get("pageInfo").flag("hasNextPage") ? 1 : 0) > most) {
            throw ShopTrouble.tooLarge("It has more than " + most + " " + what + ".");
        }
        return page;
    }
}

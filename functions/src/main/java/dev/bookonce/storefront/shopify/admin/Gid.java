package dev.bookonce.storefront.shopify.admin;

import dev.bookonce.storefront.Node;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Shopify's global ids, such as {@code gid://shopify/Order/450789469}. */
final class Gid {
    private static final Pattern GID = Pattern.compile("gid://shopify/(\\w{1,60}/([\\w-]{1,80}))(\\?.*)?");

    private Gid() {}

    static String whole(Node node) {
        return node.text("id");
    }

    /** The number in it, as webhooks and the admin show it. */
    static String number(Node node) {
        return part(node, 2);
    }

    /** With its type, where several types share a list and their numbers might meet. */
    static String typed(Node node) {
        return part(node, 1);
    }

    static @Nullable String numberOf(Node owner, String field) {
        return owner.find(field).map(Gid::number).orElse(null);
    }

    private static String part(Node node, int group) {
        Matcher gid = GID.matcher(whole(node));
        if (!gid.matches()) {
            throw node.garbled("id");
        }
        return gid.group(group);
    }
}

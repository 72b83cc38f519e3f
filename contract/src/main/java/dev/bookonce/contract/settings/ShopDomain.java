package dev.bookonce.contract.settings;

import dev.bookonce.contract.json.InvalidInput;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A shop's permanent name, such as {@code acme.myshopify.com}. */
public final class ShopDomain {
    private static final String HANDLE = "[a-z0-9][a-z0-9-]{0,99}";
    private static final Pattern EXACT = Pattern.compile(HANDLE + "\\.myshopify\\.com");
    private static final Pattern TYPED = Pattern.compile(
            "(?:https?://)?(?:admin\\.shopify\\.com/store/)?(" + HANDLE + ")(?:\\.myshopify\\.com)?(?:/.*)?");

    private ShopDomain() {}

    public static boolean isExact(String text) {
        return EXACT.matcher(text).matches();
    }

    /** Takes a shop as people type or paste it: {@code Acme}, its domain, or an address from the browser. */
    public static String typed(String text) {
        Matcher typed = TYPED.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!typed.matches()) {
            throw new InvalidInput("domain", "must be the shop's myshopify.com name, such as acme.myshopify.com");
        }
        return typed.group(1) + ".myshopify.com";
    }
}

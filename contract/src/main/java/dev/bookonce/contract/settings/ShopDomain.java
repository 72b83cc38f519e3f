package dev.bookonce.contract.settings;

import dev.bookonce.contract.json.InvalidInput;
import java.net.IDN;
import java.net.URI;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A shop's permanent name: {@code acme.myshopify.com} on Shopify, and a host's name such as {@code shop.example} elsewhere. */
public final class ShopDomain {
    private static final String SHOPIFYS = ".myshopify.com";
    private static final String HANDLE = "[a-z0-9][a-z0-9-]{0,99}";
    private static final Pattern ON_SHOPIFY = Pattern.compile(HANDLE + Pattern.quote(SHOPIFYS));
    private static final Pattern TYPED_ON_SHOPIFY = Pattern.compile(
            "(?:https?://)?(?:admin\\.shopify\\.com/store/)?(" + HANDLE + ")(?:\\.myshopify\\.com)?(?:/.*)?");

    /** At most 100 characters, so that it fits the name of a queue's group together with an order's id. */
    private static final Pattern SELF_HOSTED = Pattern.compile(
            "(?=.{1,100}$)(?!(.*\\.)?(my)?shopify\\.com$)(localhost|" + HANDLE + "(\\." + HANDLE + ")+)");

    private static final Pattern AROUND_THE_HOST = Pattern.compile("^https?://|(:\\d{1,5})?([/?#].*)?$");

    private ShopDomain() {}

    public static boolean isExact(String text) {
        return ON_SHOPIFY.matcher(text).matches() || SELF_HOSTED.matcher(text).matches();
    }

    /** The name tells, since only a shop on Shopify can have one of Shopify's. */
    public static boolean isSelfHosted(String domain) {
        return !domain.endsWith(SHOPIFYS);
    }

    /** Takes a shop as people type or paste it: {@code Acme}, its domain, or an address from the browser. */
    public static String typed(String text) {
        return selfHosted(text)
                .or(() -> onShopify(text))
                .orElseThrow(() -> new InvalidInput(
                        "domain", "must be the shop's domain, such as acme.myshopify.com or shop.example"));
    }

    /**
     * As {@link #typed(String)}, and knows a self-hosted shop by its address too. That differs from its domain once it has moved,
     * or if it shares its host with another.
     *
     * @param urls those of the self-hosted shops, by domain. They are asked for only if the text is more than a domain
     */
    public static String typed(String text, Supplier<Map<String, URI>> urls) {
        String domain = typed(text);
        if (!isSelfHosted(domain) || !text.contains("/")) {
            return domain;
        }
        return urls.get().entrySet().stream()
                .filter(shop -> ShopUrl.contains(shop.getValue(), text))
                .max(Comparator.comparing(shop -> shop.getValue().getPath().length()))
                .map(Map.Entry::getKey)
                .orElse(domain);
    }

    /** As {@link #typed(String)}, and refuses a name that no shop on that platform can have. */
    static String typed(String text, Platform platform) {
        if (platform.isSelfHosted()) {
            return selfHosted(text)
                    .orElseThrow(
                            () -> new InvalidInput(
                                    "domain",
                                    "must be a name with a dot in it, such as shop.example, of at most 100 characters, and not one of myshopify.com. It defaults to the host of url"));
        }
        return onShopify(text)
                .orElseThrow(() -> new InvalidInput(
                        "domain", "must be the shop's myshopify.com name, such as acme.myshopify.com"));
    }

    /** A host in lower case and as DNS spells it. One that DNS could not spell is left for the caller to refuse. */
    static String inAscii(String host) {
        try {
            return IDN.toASCII(host).toLowerCase(Locale.ROOT);
        } catch (IllegalArgumentException e) {
            return host;
        }
    }

    private static Optional<String> onShopify(String text) {
        Matcher typed = TYPED_ON_SHOPIFY.matcher(text.strip().toLowerCase(Locale.ROOT));
        return typed.matches() ? Optional.of(typed.group(1) + SHOPIFYS) : Optional.empty();
    }

    /** The name for a shop at that address. */
    public static Optional<String> selfHosted(String text) {
        String host =
                AROUND_THE_HOST.matcher(text.strip().toLowerCase(Locale.ROOT)).replaceAll("");
        return Optional.of(inAscii(host)).filter(SELF_HOSTED.asMatchPredicate());
    }
}

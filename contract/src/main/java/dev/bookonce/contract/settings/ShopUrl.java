package dev.bookonce.contract.settings;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.json.Fields;
import java.net.URI;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the address of a self-hosted shop, and writes it in one way, so that two spellings of it are equal. */
public final class ShopUrl {
    /** What follows the shop's own folder in an address that was pasted from its back office or its API. */
    private static final Pattern BELOW_THE_SHOP =
            Pattern.compile("/(wp-admin|wp-json|wp-login\\.php|index\\.php)(/.*)?$");

    private static final Pattern PARTS = Pattern.compile("(?:([A-Za-z]+)://)?([^/?#]*)([^?#]*).*");

    private ShopUrl() {}

    /** With no slash at its end. */
    static URI read(Fields fields) {
        Matcher parts = PARTS.matcher(fields.requiredText("url").strip());
        if (!parts.matches()) {
            throw fields.invalid("url", "is not a URL");
        }
        String scheme = requireNonNullElse(parts.group(1), "https").toLowerCase(Locale.ROOT);
        String authority =
                ShopDomain.inAscii(parts.group(2)).replaceFirst(scheme.equals("https") ? ":443$" : ":80$", "");
        if (scheme.equals("http") && !SettingsReader.isLoopback(authority.replaceFirst(":\\d+$", ""))) {
            throw fields.invalid(
                    "url",
                    "must begin with https://, since plain HTTP would show the shop's key and its customers' data to anyone on the way. Give the shop a certificate, and use its https:// address");
        }
        String folder = BELOW_THE_SHOP
                .matcher(parts.group(3))
                .replaceFirst("")
                .replaceAll("/+", "/")
                .replaceFirst("/$", "");
        return URI.create(SettingsReader.url(fields, "url", scheme + "://" + authority + folder)
                .normalize()
                .toASCIIString());
    }

    /** Whether two addresses lead to one shop. WordPress takes its own with or without {@code www.}. */
    public static boolean isSame(URI one, URI other) {
        return bare(one.toString()).equals(bare(other.toString()));
    }

    /** Whether an address that a person typed or pasted is the shop's, or that of a page below it. */
    static boolean contains(URI shop, String typed) {
        return (bare(typed).replaceFirst("[?#].*", "") + "/").startsWith(bare(shop.toString()) + "/");
    }

    /** The address without what may differ between two spellings of it. */
    public static String bare(String address) {
        return address.strip().toLowerCase(Locale.ROOT).replaceFirst("^(https?://)?(www\\.)?", "");
    }
}

package dev.bookonce.contract.settings;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.json.Fields;
import java.net.URI;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the address of a self-hosted shop, and writes it in one way, so that two spellings of it are equal. */
public final class ShopUrl {
    /** What follows the shop's own folder in an address that was pasted from its back office or its API. */
    private static final Pattern BELOW_WORDPRESS =
            Pattern.compile("/(wp-admin|wp-json|wp-login\\.php|index\\.php)([/?].*)?$");

    /** A page of PrestaShop's back office, below its folder. */
    private static final String BACK_OFFICE_PAGE =
            "/(index\\.php/.+|(index\\.php)?\\?(.*&)?controller=Admin.*|(sell|improve|configure)/.*_token=.*)";

    /** The back office's folder can have any name, so it is told by the page below it, or by a name such as the installer gives. */
    private static final Pattern BELOW_PRESTASHOP = Pattern.compile(
            "(/[^/?]+" + BACK_OFFICE_PAGE + "|/(api|webservice|index\\.php|admin(\\d\\w*)?)([/?].*)?)$");

    private static final Pattern BELOW_THE_BACK_OFFICE =
            Pattern.compile("(" + BACK_OFFICE_PAGE + "|/index\\.php(\\?.*)?)$");

    private static final Pattern PARTS = Pattern.compile("(?:([A-Za-z]+)://)?([^/?#]*)([^#]*).*");

    private ShopUrl() {}

    /** With no slash at its end. */
    static URI read(Fields fields, Platform platform) {
        return read(fields, "url", platform == Platform.PRESTASHOP ? BELOW_PRESTASHOP : BELOW_WORDPRESS);
    }

    /** Null if it is not given. It may be pasted from any page of the back office, whose token is then dropped. */
    static @Nullable URI backOffice(Fields fields, URI shop) {
        if (fields.text(PlatformKeys.BACK_OFFICE).isEmpty()) {
            return null;
        }
        URI backOffice = read(fields, PlatformKeys.BACK_OFFICE, BELOW_THE_BACK_OFFICE);
        if (isSame(backOffice, shop)) {
            throw fields.invalid(
                    PlatformKeys.BACK_OFFICE, "must have the back office's folder, such as " + shop + "/admin123abc");
        }
        return backOffice;
    }

    /** @param below what to cut from the path and the query, so that a folder is left */
    private static URI read(Fields fields, String key, Pattern below) {
        Matcher parts = PARTS.matcher(fields.requiredText(key).strip());
        if (!parts.matches()) {
            throw fields.invalid(key, "is not a URL");
        }
        String scheme = requireNonNullElse(parts.group(1), "https").toLowerCase(Locale.ROOT);
        String authority =
                ShopDomain.inAscii(parts.group(2)).replaceFirst(scheme.equals("https") ? ":443$" : ":80$", "");
        if (scheme.equals("http") && !SettingsReader.isLoopback(authority.replaceFirst(":\\d+$", ""))) {
            throw fields.invalid(
                    key,
                    "must begin with https://, since plain HTTP would show the shop's key and its customers' data to anyone on the way. Give the shop a certificate, and use its https:// address");
        }
        String folder = below.matcher(parts.group(3))
                .replaceFirst("")
                .replaceFirst("\\?.*", "")
                .replaceAll("/+", "/")
                .replaceFirst("/$", "");
        return URI.create(SettingsReader.url(fields, key, scheme + "://" + authority + folder)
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

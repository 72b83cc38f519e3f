package dev.bookonce.contract.settings;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.json.Fields;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads a shop's settings, fills in the defaults, and refuses by name whatever could not work. */
public final class SettingsReader {
    private static final long HIGHEST_NUMBER = 999_999_999_999L;
    private static final int MOST_YEARS = 100;
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[::1]");

    private SettingsReader() {}

    public static ShopSettings read(JsonNode json) {
        Fields fields = Fields.of(
                json,
                "settings",
                "platform",
                "domain",
                "webhookSecrets",
                "accessToken",
                "clientId",
                "clientSecret",
                "refreshToken",
                "adminUrl",
                "bookFrom",
                "invoiceOn",
                "invoiceSeries",
                "creditNoteSeries",
                "destinations",
                "manageSubscriptions",
                "webhookUrl",
                "eraseBuyer",
                "seller",
                "accounts",
                "revenueAccounts",
                "chart");
        String domain = ShopDomain.typed(fields.requiredText("domain"));
        var settings = new ShopSettings(
                fields.choice("platform", List.of(Platform.values()))
                        .filter(chosen -> chosen != Platform.DEFAULT)
                        .orElse(null),
                domain,
                webhookSecrets(fields),
                credential(fields, "accessToken"),
                credential(fields, "clientId"),
                credential(fields, "clientSecret"),
                credential(fields, "refreshToken"),
                url(fields, "adminUrl", fields.text("adminUrl").orElse("https://" + domain)),
                fields.instant("bookFrom").orElse(null),
                fields.choice("invoiceOn", List.of(InvoiceOn.values())).orElse(null),
                series(fields, DocumentKind.INVOICE),
                series(fields, DocumentKind.CREDIT_NOTE),
                DestinationsReader.read(fields),
                fields.flag("manageSubscriptions").orElse(true),
                fields.text("webhookUrl")
                        .map(text -> url(fields, "webhookUrl", text))
                        .orElse(null),
                fields.flag("eraseBuyer").orElse(false),
                SellerReader.read(fields),
                AccountNames.read(fields));
        checkCredentials(settings, fields);
        if (settings.invoiceSeries().overlaps(settings.creditNoteSeries())) {
            throw fields.invalid("creditNoteSeries.prefix", "must differ from the prefix of invoices");
        }
        return settings;
    }

    private static void checkCredentials(ShopSettings settings, Fields fields) {
        boolean client =
                settings.clientId() != null || settings.clientSecret() != null || settings.refreshToken() != null;
        if (!client && settings.accessToken() == null) {
            throw fields.invalid("accessToken", "is required, or clientId and clientSecret in its place");
        }
        if (client && settings.accessToken() != null) {
            throw fields.invalid(
                    "accessToken",
                    "cannot stand beside clientId, clientSecret or refreshToken: give one kind of credentials");
        }
        if (client) {
            fields.requiredText("clientId");
            fields.requiredText("clientSecret");
        }
    }

    /** Shopify signs an app's webhooks with its client secret. */
    private static List<String> webhookSecrets(Fields fields) {
        List<String> given = fields.has("webhookSecrets") && !fields.isNull("webhookSecrets")
                ? fields.texts("webhookSecrets")
                : fields.text("clientSecret").stream().toList();
        if (given.isEmpty() || given.stream().anyMatch(String::isBlank)) {
            throw fields.invalid("webhookSecrets", "must list at least one secret, and no empty one");
        }
        return given.stream().map(String::strip).distinct().toList();
    }

    static @Nullable String credential(Fields fields, String name) {
        String value = fields.text(name).map(String::strip).orElse(null);
        if (value != null && !value.matches("[!-~]+")) {
            throw fields.invalid(name, "must be letters, digits and punctuation, with no spaces");
        }
        return value;
    }

    private static Series series(Fields shop, DocumentKind kind) {
        String name = Series.keyOf(kind);
        Optional<Fields> fields = shop.object(name, "prefix", "first", "firstIn");
        String prefix = fields.flatMap(series -> series.text("prefix")).orElse(Series.usualPrefix(kind));
        // A digit at the end would run into the number.
        if (!prefix.replaceFirst(Pattern.quote(Series.YEAR), "2000").matches("([A-Za-z0-9._-]{0,19}[A-Za-z._-])?")) {
            throw shop.invalid(
                    name + ".prefix",
                    "must be at most 20 letters, digits, dots, dashes or underscores, with {year} at most once, and not end in a digit or in {year}");
        }
        return new Series(
                prefix,
                fields.flatMap(series -> series.number("first", 1, HIGHEST_NUMBER))
                        .orElse(1L),
                fields.map(SettingsReader::firstIn).orElse(null));
    }

    private static Map<Integer, Long> firstIn(Fields series) {
        var years = new TreeMap<Integer, Long>();
        series.textsByKey("firstIn").forEach((year, place) -> {
            if (!year.matches("[1-9]\\d{3}") || !place.matches("[1-9]\\d{0,11}")) {
                throw series.invalid("firstIn", "must give years their first numbers, such as {\"2027\": 41}");
            }
            years.put(Integer.valueOf(year), Long.valueOf(place));
        });
        if (years.size() > MOST_YEARS) {
            throw series.invalid("firstIn", "may name at most " + MOST_YEARS + " years");
        }
        return years;
    }

    static URI url(Fields fields, String name, String text) {
        try {
            URI url = new URI(text.strip());
            String host = url.getHost();
            boolean secure = "https".equals(url.getScheme());
            if (host != null
                    && url.getUserInfo() == null
                    && url.getPort() <= 0xFFFF
                    && (secure
                            || ("http".equals(url.getScheme())
                                    && LOOPBACK.matcher(host).matches()))) {
                return url;
            }
        } catch (URISyntaxException e) {
            throw fields.invalid(name, "is not a URL");
        }
        throw fields.invalid(
                name, "must be an https:// URL with no password in it; plain http:// is for loopback only");
    }
}

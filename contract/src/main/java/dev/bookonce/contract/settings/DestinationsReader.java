package dev.bookonce.contract.settings;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.contract.json.Fields;
import dev.bookonce.contract.json.Json;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the destinations of a shop's settings. */
final class DestinationsReader {
    private static final int MOST = 10;
    private static final int MOST_MAPPED = 200;
    private static final long HIGHEST_SEQ = 999_999_999_999_999L;
    private static final List<String> SHARED_KEYS = List.of("name", "kind", "url", "startAfter", "startOn");
    private static final List<String> WEBHOOK_KEYS = List.of("secret", "idempotent", "lookupUrl");
    private static final List<String> ODOO_KEYS =
            List.of("database", "apiKey", "taxes", "locations", "stock", "bookedOnce", "bookedOnceThrough");

    private DestinationsReader() {}

    static List<Destination> read(Fields shop) {
        List<Fields> all = shop.objects(
                "destinations",
                Stream.of(SHARED_KEYS, WEBHOOK_KEYS, ODOO_KEYS)
                        .flatMap(List::stream)
                        .toArray(String[]::new));
        if (all.size() > MOST) {
            throw shop.invalid("destinations", "may list at most " + MOST);
        }
        var names = new HashSet<>(Set.of(Destination.BUS));
        var destinations = new ArrayList<Destination>();
        for (Fields fields : all) {
            String name = fields.requiredText("name");
            if (!name.matches("[A-Za-z0-9_-]{1,40}") || !names.add(name)) {
                throw fields.invalid(
                        "name",
                        "must be at most 40 letters, digits, dashes or underscores, unique, and not "
                                + Destination.BUS);
            }
            // A null url is how one destination of a list is dropped.
            if (fields.isNull("url")) {
                continue;
            }
            URI url = SettingsReader.url(fields, "url", fields.requiredText("url"));
            var start = new Destination.Start(
                    fields.number("startAfter", 0, HIGHEST_SEQ).orElse(null),
                    fields.date("startOn").orElse(null));
            destinations.add(
                    switch (fields.text("kind").orElse("webhook").strip().toLowerCase(Locale.ROOT)) {
                        case "webhook" -> webhook(fields, name, url, start);
                        case Destination.Odoo.KIND -> odoo(fields, name, url, start);
                        default -> throw fields.invalid("kind", "must be one of: webhook, odoo");
                    });
        }
        return destinations;
    }

    private static Destination webhook(Fields fields, String name, URI url, Destination.Start start) {
        refuse(fields, ODOO_KEYS, "needs \"kind\": \"odoo\"");
        return new Destination.Webhook(
                name, url, signingSecret(fields), fields.flag("idempotent").orElse(false), lookupUrl(fields), start);
    }

    /** The address may be pasted from any of Odoo's pages: its API is always at the root. */
    private static Destination odoo(Fields fields, String name, URI url, Destination.Start start) {
        refuse(fields, WEBHOOK_KEYS, "is not for the kind odoo");
        fields.requiredText("database");
        return new Destination.Odoo(
                name,
                URI.create(url.getScheme() + "://" + url.getRawAuthority()),
                requireNonNull(SettingsReader.credential(fields, "database")),
                SettingsReader.credential(fields, "apiKey"),
                mapping(
                        fields,
                        "taxes",
                        DestinationsReader::isTax,
                        "is neither a tax's whole account, such as liabilities:tax:DE:19, nor one of: "
                                + untaxed().collect(joining(", "))),
                mapping(
                        fields,
                        "locations",
                        id -> id.matches("\\d{1,20}"),
                        "must be the id of a location in the shop, which is a number"),
                fields.flag("stock").orElse(true),
                fields.texts("bookedOnce").stream().map(String::strip).toList(),
                new TreeMap<>(fields.datesByKey("bookedOnceThrough")),
                start);
    }

    private static boolean isTax(String key) {
        return AccountNames.isOfOneTax(key) || untaxed().anyMatch(key::equals);
    }

    private static Stream<String> untaxed() {
        return Stream.concat(
                Stream.of(TaxClass.values()).filter(each -> !each.bearsTax()).map(Json::name),
                Stream.of(Destination.Odoo.SERVICE_EXPORT));
    }

    private static NavigableMap<String, String> mapping(
            Fields fields, String name, Predicate<String> isKey, String otherwise) {
        var mapping = new TreeMap<String, String>();
        fields.textsByKey(name).forEach((key, value) -> {
            if (!isKey.test(key) || value.isBlank()) {
                throw fields.invalid(name + "." + key, isKey.test(key) ? "must be a name in Odoo" : otherwise);
            }
            mapping.put(key, value.strip());
        });
        if (mapping.size() > MOST_MAPPED) {
            throw fields.invalid(name, "may map at most " + MOST_MAPPED);
        }
        return mapping;
    }

    private static void refuse(Fields fields, List<String> keys, String why) {
        keys.stream()
                .filter(key -> fields.has(key) && !fields.isNull(key))
                .findFirst()
                .ifPresent(key -> {
                    throw fields.invalid(key, why);
                });
    }

    private static String signingSecret(Fields fields) {
        String secret = fields.requiredText("secret").strip();
        if (!secret.matches("whsec_([A-Za-z0-9+/]{4})++([A-Za-z0-9+/]{2}(==)?|[A-Za-z0-9+/]{3}=?)?")) {
            throw fields.invalid(
                    "secret", "must be whsec_ and then base64, such as the output of: openssl rand -base64 32");
        }
        return secret;
    }

    private static @Nullable String lookupUrl(Fields fields) {
        String template = fields.text("lookupUrl").map(String::strip).orElse(null);
        if (template != null) {
            SettingsReader.url(fields, "lookupUrl", template.replace("{id}", "id"));
            if (!template.contains("{id}")) {
                throw fields.invalid("lookupUrl", "must contain {id}, which stands for the entry's id");
            }
        }
        return template;
    }
}

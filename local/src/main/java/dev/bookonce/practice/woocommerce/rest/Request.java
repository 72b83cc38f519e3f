package dev.bookonce.practice.woocommerce.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.practice.woocommerce.orders.RestError;
import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * One call of the API.
 *
 * @param route such as {@code /wc/v3/orders}
 */
public record Request(String method, String route, Map<String, String> query, String body) {
    private static final Pattern API = Pattern.compile("(?:/index\\.php)?/wp-json(/.*)");

    /** Empty if the target is a page of the site. */
    static Optional<Request> parse(String method, String target, byte[] body) {
        String[] parts = target.split("\\?", 2);
        Map<String, String> query = new TreeMap<>();
        Stream.of(parts)
                .skip(1)
                .flatMap(all -> Stream.of(all.split("&")))
                .map(pair -> pair.split("=", 2))
                .filter(pair -> pair.length == 2)
                .forEach(pair -> add(query, URLDecoder.decode(pair[0], UTF_8), URLDecoder.decode(pair[1], UTF_8)));
        Matcher api = API.matcher(parts[0]);
        return api.matches()
                ? Optional.of(new Request(
                        method, query.getOrDefault("rest_route", api.group(1)), query, new String(body, UTF_8)))
                : Optional.empty();
    }

    Optional<String> text(String name) {
        return Optional.ofNullable(query.get(name)).filter(text -> !text.isEmpty());
    }

    List<String> list(String name) {
        return text(name).map(all -> List.of(all.split(","))).orElse(List.of());
    }

    OptionalInt number(String name, int least, int most) {
        String text = query.get(name);
        if (text == null) {
            return OptionalInt.empty();
        }
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            throw RestError.invalid(name);
        }
        return OptionalInt.of(Integer.parseInt(text));
    }

    JsonNode json() {
        try {
            return JsonMapper.shared().readTree(body);
        } catch (JacksonException e) {
            throw new RestError(400, "rest_invalid_json", "Invalid JSON body passed.");
        }
    }

    /** PHP makes a list of a name that ends in brackets, and keeps the last value of any other. */
    private static void add(Map<String, String> query, String name, String value) {
        if (name.endsWith("[]")) {
            query.merge(name.substring(0, name.length() - 2), value, (first, next) -> first + "," + next);
        } else {
            query.put(name, value);
        }
    }
}

package dev.bookonce.practice.woocommerce.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.practice.PhpTarget;
import dev.bookonce.practice.woocommerce.orders.RestError;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
        PhpTarget asked = PhpTarget.parse(target);
        Map<String, String> query = asked.query();
        Matcher api = API.matcher(asked.path());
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
}

package dev.bookonce.practice.woocommerce.rest;

import static dev.bookonce.practice.woocommerce.orders.Spelling.object;

import dev.bookonce.practice.Reply;
import dev.bookonce.practice.woocommerce.orders.RestError;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Makes replies as WordPress does, cut down to the request's page and its {@code _fields}. */
final class Replies {
    private static final int USUAL_PAGE = 10;
    private static final int LARGEST_PAGE = 100;

    private Replies() {}

    static Reply one(Request request, int status, ObjectNode value) {
        return json(status, Map.of(), chosenFields(request, value));
    }

    static Reply all(Request request, Stream<ObjectNode> values) {
        return json(
                200, Map.of(), values.map(value -> chosenFields(request, value)).toList());
    }

    /** Past the last page, the total is given as 0. */
    static <T> Reply page(Request request, List<T> all, Function<T, ObjectNode> writer) {
        int size = request.number("per_page", 1, LARGEST_PAGE).orElse(USUAL_PAGE);
        long offset = request.number("offset", 0, Integer.MAX_VALUE).orElse(0);
        long skipped = offset > 0
                ? offset
                : (request.number("page", 1, Integer.MAX_VALUE).orElse(1) - 1L) * size;
        List<ObjectNode> page = all.stream()
                .skip(skipped)
                .limit(size)
                .map(each -> chosenFields(request, writer.apply(each)))
                .toList();
        int total = page.isEmpty() ? 0 : all.size();
        return json(
                200,
                Map.of(
                        "X-WP-Total",
                        Integer.toString(total),
                        "X-WP-TotalPages",
                        Integer.toString((total + size - 1) / size)),
                page);
    }

    static Reply error(RestError error) {
        return json(error.status(), Map.of(), error.json());
    }

    private static Reply json(int status, Map<String, String> more, Object body) {
        Map<String, String> headers = new HashMap<>(more);
        headers.put("Content-Type", "application/json; charset=UTF-8");
        return new Reply(status, headers, JsonMapper.shared().writeValueAsBytes(body));
    }

    /** A field may lie within an object, as {@code environment.version} does, but not within a list. */
    private static ObjectNode chosenFields(Request request, ObjectNode whole) {
        List<String> fields = request.list("_fields");
        if (fields.isEmpty()) {
            return whole;
        }
        ObjectNode chosen = object();
        for (String field : fields) {
            JsonPointer path = JsonPointer.compile("/" + field.replace('.', '/'));
            if (!whole.at(path).isMissingNode()) {
                chosen.withObject(path.head()).set(path.last().getMatchingProperty(), whole.at(path));
            }
        }
        return chosen;
    }
}

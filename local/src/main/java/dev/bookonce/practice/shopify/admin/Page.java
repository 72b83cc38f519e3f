package dev.bookonce.practice.shopify.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a connection. */
record Page(List<Edge> edges, boolean hasNextPage) implements Node {
    private static final int MAX_SIZE = 250;

    /** A node and the place after it, from which its cursor is made. */
    record Edge(String place, Node node) implements Node {
        @Override
        public Object get(String field) {
            return field.equals("node") ? node : Base64.getUrlEncoder().encodeToString(place.getBytes(UTF_8));
        }
    }

    /** A connection over a list that only grows, so that a position serves as the cursor. */
    static <T> WithArguments over(List<T> all, Function<T, Node> view) {
        return arguments -> {
            int size = size(arguments);
            int from = Math.min(
                    all.size(), after(arguments, Integer::parseUnsignedInt).orElse(0));
            int until = Math.min(all.size(), from + size);
            List<Edge> edges = new ArrayList<>();
            for (int i = from; i < until; i++) {
                edges.add(new Edge(Integer.toString(i + 1), view.apply(all.get(i))));
            }
            return new Page(edges, until < all.size());
        };
    }

    /** A plain list that is cut off after {@code first} items. The reply does not say that more exist. */
    static <T> WithArguments cut(List<T> all, Function<T, Node> view) {
        return arguments -> all.stream()
                .limit(arguments.get("first") == null ? all.size() : size(arguments))
                .map(view)
                .toList();
    }

    static int size(Map<String, Object> arguments) {
        if (arguments.get("first") instanceof Integer first && first >= 0 && first <= MAX_SIZE) {
            return first;
        }
        throw Refusal.badRequest("first must be given, and cannot exceed " + MAX_SIZE + ".");
    }

    static <T> Optional<T> after(Map<String, Object> arguments, Function<String, T> place) {
        try {
            return Optional.ofNullable((String) arguments.get("after"))
                    .map(cursor -> new String(Base64.getUrlDecoder().decode(cursor), UTF_8))
                    .map(place);
        } catch (IllegalArgumentException e) {
            throw Refusal.badRequest("Invalid cursor for this connection.");
        }
    }

    @Override
    public @Nullable Object get(String field) {
        return switch (field) {
            case "edges" -> edges;
            case "nodes" -> edges.stream().map(Edge::node).toList();
            case "pageInfo" -> this;
            case "hasNextPage" -> hasNextPage;
            case "endCursor" ->
                edges.isEmpty() ? null : edges.get(edges.size() - 1).get("cursor");
            default -> throw Node.unknown(field);
        };
    }
}

package dev.bookonce.practice.shopify.admin;

import graphql.execution.RawVariables;
import graphql.language.Document;
import graphql.normalized.ExecutableNormalizedField;
import graphql.normalized.ExecutableNormalizedOperationFactory;
import graphql.schema.GraphQLSchema;
import graphql.schema.GraphQLTypeUtil;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Shopify's price for a query. Scalars and money are free, an object or a plain list costs 1, and a connection costs
 * {@code 2 + node × floor(2 ln max(2, first))}. An interface costs what its dearest type would.
 */
public final class QueryCost {
    private static final Set<String> FREE = Set.of("MoneyBag", "MoneyV2", "PageInfo");
    private static final int CONNECTION = 2;
    private static final int MUTATION = 10;
    private static final int COUNT_ALL = 5;
    private static final int COUNT_MATCHES = 10;

    /**
     * A field that costs something.
     *
     * @param pageSize 0 unless it is a connection
     * @param selections what is selected of each type that the field may have
     * @param isBareList whether it is priced as a connection, and is only the list of its nodes
     */
    private record Priced(String key, int own, int pageSize, Collection<List<Priced>> selections, boolean isBareList) {
        Priced(String key, int own, int pageSize, Collection<List<Priced>> selections) {
            this(key, own, pageSize, selections, false);
        }

        int requested() {
            int dearest = selections.stream()
                    .mapToInt(fields ->
                            fields.stream().mapToInt(Priced::requested).sum())
                    .max()
                    .orElse(0);
            // The cap keeps a deeply nested query from overflowing to a low cost.
            return Math.min(1_000_000, own + dearest * (pageSize == 0 ? 1 : weight(pageSize)));
        }

        int actual(@Nullable Object value) {
            if (isBareList && value instanceof List<?> nodes) {
                return actual(Map.of("nodes", nodes));
            }
            int dearest = 0;
            if (value instanceof List<?> list) {
                for (Object element : list) {
                    dearest = Math.max(dearest, actual(element));
                }
                return dearest;
            }
            if (!(value instanceof Map<?, ?> object)) {
                return 0;
            }
            for (List<Priced> fields : selections) {
                int sum = 0;
                for (Priced field : fields) {
                    sum += field.actual(object.get(field.key));
                }
                dearest = Math.max(dearest, sum);
            }
            Object page = object.containsKey("nodes") ? object.get("nodes") : object.get("edges");
            return own + dearest * (pageSize > 0 && page instanceof List<?> nodes ? weight(nodes.size()) : 1);
        }
    }

    private final Priced root;
    private final int requested;

    private QueryCost(Priced root) {
        this.root = root;
        this.requested = root.requested();
    }

    /** The document must be valid under the schema. */
    public static QueryCost of(
            GraphQLSchema schema, Document document, @Nullable String operation, Map<String, Object> variables) {
        var normalized = ExecutableNormalizedOperationFactory.createExecutableNormalizedOperationWithRawVariables(
                schema, document, operation, RawVariables.of(variables));
        return new QueryCost(new Priced("data", 0, 0, selections(schema, normalized.getTopLevelFields())));
    }

    public int requested() {
        return requested;
    }

    /** The cost of what the reply really holds, which is what Shopify charges in the end. */
    int actual(@Nullable Object data) {
        return Math.min(requested, root.actual(data));
    }

    private static Set<List<Priced>> selections(GraphQLSchema schema, List<ExecutableNormalizedField> fields) {
        Map<String, List<Priced>> byType = new HashMap<>();
        for (ExecutableNormalizedField field : fields) {
            String type = GraphQLTypeUtil.unwrapAll(field.getType(schema)).getName();
            if (!field.getChildren().isEmpty() && !FREE.contains(type)) {
                Priced priced = price(schema, field, type);
                field.getObjectTypeNames()
                        .forEach(parent -> byType.computeIfAbsent(parent, any -> new ArrayList<>())
                                .add(priced));
            }
        }
        return Set.copyOf(byType.values());
    }

    private static Priced price(GraphQLSchema schema, ExecutableNormalizedField field, String type) {
        String key = field.getResultKey();
        Map<String, Object> arguments = field.getResolvedArguments();
        if (field.getObjectTypeNames().contains("Mutation")) {
            return new Priced(key, MUTATION, 0, Set.of());
        }
        if (field.getName().equals("ordersCount")) {
            return new Priced(key, arguments.get("query") == null ? COUNT_ALL : COUNT_MATCHES, 0, Set.of());
        }
        Set<List<Priced>> selections = selections(schema, field.getChildren());
        // Nothing says how Shopify prices these, so they cost what a page of that many would.
        if (arguments.get("ids") instanceof List<?> ids
                && ids.stream().allMatch(id -> String.valueOf(id).contains("/Order/"))) {
            return new Priced(
                    key,
                    CONNECTION,
                    Math.max(1, ids.size()),
                    Set.of(List.of(new Priced("nodes", 1, 0, selections))),
                    true);
        }
        if (type.endsWith("Connection")) {
            return new Priced(
                    key,
                    CONNECTION,
                    arguments.get("first") instanceof Integer first ? Math.max(1, first) : 1,
                    selections);
        }
        return new Priced(key, type.endsWith("Edge") ? 0 : 1, 0, selections);
    }

    private static int weight(int pageSize) {
        return (int) (2 * Math.log(Math.max(2, pageSize)));
    }
}

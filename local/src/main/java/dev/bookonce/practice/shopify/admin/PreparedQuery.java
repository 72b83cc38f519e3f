package dev.bookonce.practice.shopify.admin;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import graphql.GraphQL;
import graphql.GraphQLException;
import graphql.ParseAndValidate;
import graphql.execution.preparsed.PreparsedDocumentEntry;
import graphql.language.Document;
import graphql.language.OperationDefinition;
import graphql.parser.Parser;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A query that has been parsed, validated and priced. All shops share them, since they share the schema. */
record PreparedQuery(String name, GraphQL engine, QueryCost cost) {
    private static final int MAX_CACHED = 256;
    private static final Map<List<Object>, PreparedQuery> CACHE = new ConcurrentHashMap<>();

    /** Throws a {@link GraphQLException} that says why, if the query is not valid. */
    static PreparedQuery of(String query, @Nullable String operation, Map<String, Object> variables) {
        // Only numbers, switches and the lengths of lists can change the price.
        Map<String, Object> sizes = new HashMap<>(variables);
        sizes.replaceAll((name, value) -> value instanceof List<?> list ? list.size() : value);
        sizes.values().removeIf(value -> !(value instanceof Number || value instanceof Boolean));
        if (CACHE.size() > MAX_CACHED) {
            CACHE.clear();
        }
        return CACHE.computeIfAbsent(
                List.of(query, String.valueOf(operation), Set.copyOf(variables.keySet()), sizes),
                key -> prepare(query, operation, variables));
    }

    private static PreparedQuery prepare(String query, @Nullable String operation, Map<String, Object> variables) {
        Document document = Parser.parse(query);
        var errors = ParseAndValidate.validate(AdminSchema.SCHEMA, document);
        if (!errors.isEmpty()) {
            throw new GraphQLException(errors.get(0).getMessage());
        }
        var parsed = new PreparsedDocumentEntry(document);
        GraphQL engine = GraphQL.newGraphQL(AdminSchema.SCHEMA)
                .preparsedDocumentProvider((input, parser) -> completedFuture(parsed))
                .build();
        String name = operation != null
                ? operation
                : document.getDefinitionsOfType(OperationDefinition.class)
                        .get(0)
                        .getName();
        return new PreparedQuery(
                requireNonNullElse(name, ""), engine, QueryCost.of(AdminSchema.SCHEMA, document, operation, variables));
    }
}

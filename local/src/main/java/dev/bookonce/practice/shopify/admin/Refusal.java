package dev.bookonce.practice.shopify.admin;

import graphql.GraphQLError;
import graphql.GraphqlErrorBuilder;
import graphql.schema.DataFetchingEnvironment;
import java.util.Map;

/** A field that Shopify would answer with an error. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String code;

    Refusal(String code, String message) {
        super(message);
        this.code = code;
    }

    static Refusal badRequest(String message) {
        return new Refusal("BAD_REQUEST", message);
    }

    GraphQLError at(DataFetchingEnvironment field) {
        return GraphqlErrorBuilder.newError(field)
                .message("%s", getMessage())
                .extensions(Map.of("code", code))
                .build();
    }
}

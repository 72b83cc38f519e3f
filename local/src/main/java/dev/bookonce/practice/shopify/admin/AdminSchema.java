package dev.bookonce.practice.shopify.admin;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import graphql.Scalars;
import graphql.execution.DataFetcherResult;
import graphql.schema.DataFetcher;
import graphql.schema.DataFetchingEnvironment;
import graphql.schema.GraphQLEnumType;
import graphql.schema.GraphQLFieldDefinition;
import graphql.schema.GraphQLScalarType;
import graphql.schema.GraphQLSchema;
import graphql.schema.GraphQLTypeUtil;
import graphql.schema.LightDataFetcher;
import graphql.schema.TypeResolver;
import graphql.schema.idl.FieldWiringEnvironment;
import graphql.schema.idl.InterfaceWiringEnvironment;
import graphql.schema.idl.RuntimeWiring;
import graphql.schema.idl.SchemaGenerator;
import graphql.schema.idl.SchemaParser;
import graphql.schema.idl.UnionWiringEnvironment;
import graphql.schema.idl.WiringFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The schema, built once for all shops: each request brings its shop's root and scopes. */
public final class AdminSchema {
    /** The scope that a field of each type needs. */
    private static final Map<String, String> SCOPES = Map.ofEntries(
            entry("Order", "read_orders"),
            entry("Node", "read_orders"),
            entry("OrderConnection", "read_orders"),
            entry("Return", "read_returns"),
            entry("ReturnConnection", "read_returns"),
            entry("ProductVariant", "read_products"),
            entry("Location", "read_locations"),
            entry("Customer", "read_customers"),
            entry("PurchasingEntity", "read_customers"),
            entry("PaymentTerms", "read_payment_terms"),
            entry("FulfillmentOrderConnection", "read_merchant_managed_fulfillment_orders"),
            entry("ShopifyPaymentsAccount", "read_shopify_payments_accounts"),
            entry("ShopifyPaymentsPayoutConnection", "read_shopify_payments_payouts"));

    public static final GraphQLSchema SCHEMA = build();

    private AdminSchema() {}

    /** Whether an enum, such as {@code CurrencyCode}, has the value. */
    public static boolean allows(String enumName, String value) {
        return SCHEMA.getType(enumName) instanceof GraphQLEnumType type && type.getValue(value) != null;
    }

    private static GraphQLSchema build() {
        RuntimeWiring wiring = RuntimeWiring.newRuntimeWiring()
                .scalar(text("DateTime"))
                .scalar(text("Decimal"))
                .scalar(text("BigInt"))
                .scalar(text("URL"))
                .wiringFactory(new NodeWiring())
                .build();
        try (InputStream sdl = requireNonNull(AdminSchema.class.getResourceAsStream("schema.graphql"))) {
            return new SchemaGenerator().makeExecutableSchema(new SchemaParser().parse(sdl), wiring);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static GraphQLScalarType text(String name) {
        return GraphQLScalarType.newScalar()
                .name(name)
                .coercing(Scalars.GraphQLString.getCoercing())
                .build();
    }

    private static Access access(DataFetchingEnvironment environment) {
        return requireNonNull(environment.getGraphQlContext().get(Access.class));
    }

    private static final class NodeWiring implements WiringFactory {
        @Override
        public boolean providesTypeResolver(InterfaceWiringEnvironment type) {
            return true;
        }

        @Override
        public boolean providesTypeResolver(UnionWiringEnvironment type) {
            return true;
        }

        @Override
        public TypeResolver getTypeResolver(InterfaceWiringEnvironment type) {
            return byTypeName();
        }

        @Override
        public TypeResolver getTypeResolver(UnionWiringEnvironment type) {
            return byTypeName();
        }

        private static TypeResolver byTypeName() {
            return value -> value.getSchema().getObjectType((String)
                    requireNonNull(requireNonNull(value.<Node>getObject()).get("__typename")));
        }

        @Override
        public DataFetcher<?> getDefaultDataFetcher(FieldWiringEnvironment field) {
            String name = field.getFieldDefinition().getName();
            String fullName = field.getParentType().getName() + "." + name;
            return new FieldReader(
                    name,
                    Access.DENIABLE.contains(fullName) ? fullName : null,
                    SCOPES.get(GraphQLTypeUtil.unwrapAll(field.getFieldType()).getName()));
        }
    }

    /** A light data fetcher, since most fields need no environment and graphql-java spends much of its time building them. */
    private record FieldReader(
            String name,
            @Nullable String deniableAs,
            @Nullable String scope) implements LightDataFetcher<Object> {
        @Override
        public @Nullable Object get(DataFetchingEnvironment environment) {
            return get(environment.getFieldDefinition(), environment.getSource(), () -> environment);
        }

        @Override
        public @Nullable Object get(
                GraphQLFieldDefinition field, @Nullable Object source, Supplier<DataFetchingEnvironment> environment) {
            try {
                if (deniableAs != null && access(environment.get()).denies(deniableAs)) {
                    throw new Refusal("ACCESS_DENIED", "This app is not approved to use the " + name + " field.");
                }
                if (scope != null && !access(environment.get()).has(scope)) {
                    throw new Refusal(
                            "ACCESS_DENIED",
                            "Access denied for " + name + " field. Required access: `" + scope + "` access scope.");
                }
                Object value = ((Node) requireNonNull(source)).get(name);
                return value instanceof Node.WithArguments pending
                        ? pending.given(environment.get().getArguments())
                        : value;
            } catch (Refusal refusal) {
                return DataFetcherResult.newResult()
                        .error(refusal.at(environment.get()))
                        .build();
            }
        }
    }
}

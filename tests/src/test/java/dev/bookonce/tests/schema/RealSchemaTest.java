package dev.bookonce.tests.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.shopify.admin.AdminSchema;
import dev.bookonce.practice.shopify.admin.QueryCost;
import dev.bookonce.storefront.shopify.admin.TransactionTypes;
import dev.bookonce.tests.Needs;
import graphql.ParseAndValidate;
import graphql.parser.Parser;
import graphql.schema.GraphQLArgument;
import graphql.schema.GraphQLEnumType;
import graphql.schema.GraphQLFieldDefinition;
import graphql.schema.GraphQLFieldsContainer;
import graphql.schema.GraphQLInputObjectType;
import graphql.schema.GraphQLNamedType;
import graphql.schema.GraphQLObjectType;
import graphql.schema.GraphQLSchema;
import graphql.schema.GraphQLTypeUtil;
import graphql.schema.idl.SchemaParser;
import graphql.schema.idl.UnExecutableSchemaGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@Tag("slow")
class RealSchemaTest {
    private static GraphQLSchema real;

    @BeforeAll
    static void readShopifysSchema() throws IOException {
        String sdl = Files.readString(Needs.shared("shopify/admin-2026-10.graphql"));
        real = UnExecutableSchemaGenerator.makeUnExecutableSchema(new SchemaParser().parse(sdl));
    }

    @Test
    void thePracticeSchemaIsASubsetOfIt() {
        Set<String> ours = facts(AdminSchema.SCHEMA);
        assertThat(ours)
                .contains("Order.cancelledAt: DateTime", "QueryRoot.order(id: ID!)", "ProductSale implements Sale");

        ours.removeAll(facts(real));

        assertThat(ours).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("dev.bookonce.tests.schema.AdminDocuments#names")
    void everyDocumentIsValidUnderIt(String name) throws IOException {
        assertThat(ParseAndValidate.validate(real, Parser.parse(AdminDocuments.text(name))))
                .isEmpty();
    }

    @Test
    void everyTypeOfTransactionHasItsPlaceInTheBooks() {
        assertThat(real.<GraphQLEnumType>getTypeAs("ShopifyPaymentsTransactionType")
                        .getValues())
                .hasSizeGreaterThan(100)
                .allMatch(type -> TransactionTypes.isKnown(type.getName()));
        assertThat(TransactionTypes.isKnown("A_NEW_TYPE")).isFalse();
    }

    @Test
    void theCostModelGivesEveryRecordedCost() {
        JsonNode recordings = JsonMapper.shared().readTree(Needs.shared("shopify/recorded/query-costs.json"));

        assertThat(recordings).hasSize(56).allSatisfy(recording -> {
            Map<String, Object> variables =
                    JsonMapper.shared().convertValue(recording.get("variables"), new TypeReference<>() {});
            QueryCost cost =
                    QueryCost.of(real, Parser.parse(recording.get("query").asString()), null, variables);
            assertThat(cost.requested())
                    .isEqualTo(recording.get("observedRequestedCost").asInt());
        });
    }

    /** Everything that a schema says, one statement to a string. */
    private static Set<String> facts(GraphQLSchema schema) {
        Set<String> facts = new HashSet<>();
        for (GraphQLNamedType type : schema.getAllTypesAsList()) {
            String name = type.getName();
            facts.add(name + " is a " + type.getClass().getSimpleName());
            if (type instanceof GraphQLObjectType object) {
                object.getInterfaces().forEach(each -> facts.add(name + " implements " + each.getName()));
            }
            if (type instanceof GraphQLFieldsContainer container) {
                container.getFieldDefinitions().forEach(field -> addField(facts, name + "." + field.getName(), field));
            } else if (type instanceof GraphQLInputObjectType input) {
                input.getFields()
                        .forEach(field -> facts.add(
                                name + "." + field.getName() + ": " + GraphQLTypeUtil.simplePrint(field.getType())));
            } else if (type instanceof GraphQLEnumType values) {
                values.getValues().forEach(value -> facts.add(name + "." + value.getName()));
            }
        }
        return facts;
    }

    private static void addField(Set<String> facts, String path, GraphQLFieldDefinition field) {
        facts.add(path + ": " + GraphQLTypeUtil.simplePrint(field.getType()));
        facts.add(path + " requires "
                + field.getArguments().stream()
                        .filter(argument -> GraphQLTypeUtil.isNonNull(argument.getType()))
                        .map(GraphQLArgument::getName)
                        .sorted()
                        .toList());
        for (GraphQLArgument argument : field.getArguments()) {
            String preset = argument.hasSetDefaultValue()
                    ? " = " + GraphQLArgument.<Object>getArgumentDefaultValue(argument)
                    : "";
            facts.add(path + "(" + argument.getName() + ": " + GraphQLTypeUtil.simplePrint(argument.getType()) + preset
                    + ")");
        }
    }
}

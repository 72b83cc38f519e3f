package dev.bookonce.practice;

import static dev.bookonce.practice.Item.item;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.shopify.admin.Access;
import dev.bookonce.practice.shopify.admin.AdminApi;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class AdminApiTest extends ShopFixture {
    private static final String SHOP = "query Zone { shop { ianaTimezone } }";
    private static final String TEN_POINTS = "{ orders(first: 60) { nodes { id } } }";

    @Test
    void theBucketThrottlesUntilItHasRefilled() {
        shop.api().limitRate(100, 5);
        shop.api().emptyBucket();
        pass(Duration.ofMillis(1900));
        JsonNode throttled = ask(TEN_POINTS);
        assertThat(errorCode(throttled)).isEqualTo("THROTTLED");
        assertThat(throttled.at("/extensions/cost/requestedQueryCost").asInt()).isEqualTo(10);
        assertThat(throttled.findValue("currentlyAvailable").asInt()).isEqualTo(9);

        pass(Duration.ofMillis(200));
        JsonNode served = ask(TEN_POINTS);

        assertThat(served.findValue("actualQueryCost").asInt()).isEqualTo(2);
        assertThat(served.findValue("currentlyAvailable").asInt()).isEqualTo(8);
    }

    @Test
    void aQueryOver1000PointsIsNeverRun() {
        assertThat(
                        errorCode(
                                ask(
                                        "{ orders(first: 250) { nodes { agreements(first: 250) { nodes { sales(first: 250) { nodes { id } } } } } } }")))
                .isEqualTo("MAX_COST_EXCEEDED");
    }

    @Test
    void ordersAskedForByIdCostWhatAPageOfThatManyWould() {
        List<String> ids = Stream.generate(
                        () -> shop.place(item("A", 1, "1.00")).gid())
                .limit(21)
                .toList();

        JsonNode byId = ask(
                "query($ids: [ID!]!) { nodes(ids: $ids) { ... on Order { customer { id } lineItems(first: 2) { nodes { id } } } } }",
                Map.of("ids", ids));
        JsonNode listed =
                ask("{ orders(first: 21) { nodes { customer { id } lineItems(first: 2) { nodes { id } } } } }");

        assertThat(byId.findValue("requestedQueryCost").asInt()).isEqualTo(32);
        for (String cost : List.of("requestedQueryCost", "actualQueryCost")) {
            assertThat(byId.findValue(cost)).isEqualTo(listed.findValue(cost));
        }
    }

    @Test
    void anInterfaceCostsWhatItsDearestTypeWould() {
        read(shop.place(item("A", 1, "1.00")), """
                agreements(first: 1) { nodes {
                  ... on RefundAgreement { refund { return { id } } }
                  ... on ReturnAgreement { return { id } } } }""");

        assertThat(shop.api().calls()).extracting(AdminApi.Call::requestedCost).containsExactly(1 + 2 + 1 + 2);
    }

    @Test
    void aDeniedFieldNullsTheOrder() {
        shop.access().withdrawScope("read_returns");

        JsonNode reply = replyAbout(shop.place(item("A", 1, "1.00")), "id returns(first: 1) { nodes { id } }");

        assertThat(reply.at("/data/order").isNull()).isTrue();
        assertThat(reply.get("errors")).hasSize(1);
        assertThat(errorCode(reply)).isEqualTo("ACCESS_DENIED");
    }

    @Test
    void anOutageLastsUntilRecovery() {
        shop.api().failWith(429);
        assertThat(post(shop.accessToken(), SHOP, Map.of()).headers()).containsKey("Retry-After");
        shop.api().failWith("SHOP_INACTIVE");
        assertThat(errorCode(ask(SHOP))).isEqualTo("SHOP_INACTIVE");
        shop.api().recover();
        shop.timeZone(ZoneId.of("Asia/Singapore"));

        assertThat(ask(SHOP).findValue("ianaTimezone").asString()).isEqualTo("Asia/Singapore");
        assertThat(shop.api().calls())
                .extracting(call -> call.operation() + " " + call.outcome())
                .containsExactly("Zone 429", "Zone SHOP_INACTIVE", "Zone OK");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{", "{ nothing }", "query($id: ID!) { order(id: $id) { id } }", "{ order(id: \"7\") { id } }"})
    void aBadQueryGetsErrors(String query) {
        assertThat(errorCode(ask(query))).isEqualTo("BAD_REQUEST");
    }

    @Test
    void aClientCredentialsTokenLastsADay() {
        String token =
                grant("grant_type=client_credentials").get("access_token").asString();
        pass(Duration.ofHours(23));
        assertThat(status(token)).isEqualTo(200);

        pass(Duration.ofHours(1));

        assertThat(status(token)).isEqualTo(401);
        assertThat(grant("grant_type=client_credentials&client_secret=wrong")
                        .get("error")
                        .asString())
                .isEqualTo("invalid_client");
    }

    @Test
    void aRefreshTokenLivesUntilItsSuccessorIsUsed() {
        Access.TokenPair first = shop.access().issueExpiringToken();
        pass(Duration.ofHours(1));
        assertThat(status(first.accessToken())).isEqualTo(401);

        String lost = refresh(first.refreshToken()).get("refresh_token").asString();
        String second = refresh(first.refreshToken()).get("refresh_token").asString();
        JsonNode third = refresh(second);

        assertThat(status(third.get("access_token").asString())).isEqualTo(200);
        assertThat(refresh(lost).get("error").asString()).isEqualTo("invalid_grant");
        assertThat(refresh(first.refreshToken()).get("error").asString()).isEqualTo("invalid_grant");
    }

    @Test
    void uninstallingEndsEveryTokenAndSaysSo() {
        shop.uninstall();

        assertThat(status(shop.accessToken())).isEqualTo(401);
        assertThat(grant("grant_type=client_credentials").has("access_token")).isFalse();
        assertThat(shop.webhooks().drain()).extracting(Delivery::topic).containsExactly(Topic.APP_UNINSTALLED);
    }

    private int status(String token) {
        return post(token, SHOP, Map.of()).status();
    }

    private JsonNode refresh(String token) {
        return grant("grant_type=refresh_token&refresh_token=" + token);
    }

    private JsonNode grant(String form) {
        String body = "client_id=" + shop.access().clientId() + "&client_secret="
                + shop.access().clientSecret() + "&" + form;
        return JSON.readTree(shop.handle("POST", AdminApi.TOKEN_PATH, Map.of(), body.getBytes(UTF_8))
                .body());
    }
}

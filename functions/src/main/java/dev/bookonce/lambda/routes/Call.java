package dev.bookonce.lambda.routes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.bookonce.api.Request;
import dev.bookonce.api.Response;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.Fields;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.json.Timestamps;
import dev.bookonce.contract.settings.ShopDomain;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.feed.Days;
import dev.bookonce.feed.FeedQueries;
import dev.bookonce.feed.Feeds;
import dev.bookonce.lambda.Features;
import dev.bookonce.lambda.Ports;
import dev.bookonce.orders.store.OrderRow;
import dev.bookonce.queue.Job;
import dev.bookonce.queue.Message;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.shops.Shop;
import dev.bookonce.shops.Shops;
import dev.bookonce.storefront.Ids;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A request that has been matched to a route, with validated access to its path, query and body. */
record Call(Request request, @Nullable String tenantInPath, Map<String, String> parameters, Features features) {
    private static final int USUAL_PAGE = 100;
    private static final int LARGEST_PAGE = 1000;
    private static final int MOST_YEARS = 100;
    private static final Set<String> QUERY_KEYS = Set.of(
            "after",
            "limit",
            "from",
            "to",
            "status",
            "kind",
            "q",
            "match",
            "force",
            "profile",
            "type",
            "needsAttention",
            "cause",
            "tenant",
            "platform");

    /** No key in the table is longer. */
    private static final int LONGEST_KEY = 900;

    /** Refuses unknown keys, since a misspelt {@code after} would restart the feed. X-Amz keys belong to a presigned URL. */
    static void checkQuery(Request request) {
        for (String key : request.query().keySet()) {
            // A route that ignored dryRun would do what the caller only meant to try.
            boolean tries = key.equals("dryRun") && request.path().startsWith("/v1/defaults");
            if (!tries && !QUERY_KEYS.contains(key) && !key.startsWith("X-Amz-")) {
                throw new InvalidInput(key, "is not a query parameter of this API");
            }
        }
    }

    Ports ports() {
        return features.ports();
    }

    Table table() {
        return ports().table();
    }

    Clock clock() {
        return ports().clock();
    }

    Instant now() {
        return ports().now();
    }

    Shops shops() {
        return features.shops();
    }

    Feeds feeds() {
        return features.feeds();
    }

    FeedQueries feedQueries() {
        return new FeedQueries(feeds());
    }

    String caller() {
        return request.caller();
    }

    /** Empty on a path of the operator's. A route that names no shop must show a tenant only its own. */
    Optional<String> tenant() {
        return Optional.ofNullable(tenantInPath);
    }

    /** To a tenant, any shop but its own does not exist. */
    void requireTheTenantsShop() {
        if (tenantInPath != null
                && shops().listed(domain())
                        .filter(shop -> shop.belongsTo(tenantInPath))
                        .isEmpty()) {
            throw noSuchShop();
        }
    }

    private Refusal noSuchShop() {
        return Refusal.notFound("shop " + domain());
    }

    /** For entries that go into a reply. */
    Feeds feedsOf(ListedShop shop) {
        return feeds().naming(shop.tenant());
    }

    String path(String name) {
        return bounded(name, requireNonNull(parameters.get(name)));
    }

    String domain() {
        return ShopDomain.typed(path("domain"));
    }

    /** A removed shop's books can still be read, until its purge begins. */
    ListedShop listedShop() {
        ListedShop shop = shops().listed(domain()).orElseThrow(this::noSuchShop);
        shop.requireItsBooks();
        return shop;
    }

    /** The domain of a shop that has been added, even if it has since been removed. */
    String listedDomain() {
        return listedShop().domain();
    }

    Shop shop() {
        return shops().connected(domain());
    }

    /** Empty for a shop that has been removed. */
    Optional<ShopSettings> settings() {
        return shops().current(domain()).map(Shop::settings);
    }

    void requireConnected() {
        shop();
    }

    String orderId() {
        return Ids.parse(path("id")).orElseThrow(() -> Refusal.notFound("order with that id, which is a number"));
    }

    OrderRow order() {
        return features.orders().existing(listedDomain(), orderId());
    }

    /** No body at all is an empty object. */
    Fields body(Class<? extends Record> shape) {
        return Fields.of(json(), "body", shape);
    }

    void requireNoBody() {
        body(Requests.Empty.class);
    }

    JsonNode json() {
        return request.body().isBlank()
                ? Json.object()
                : Fields.parse(request.body().getBytes(UTF_8), "body");
    }

    Optional<String> query(String name) {
        return Optional.ofNullable(request.query().get(name))
                .filter(value -> !value.isEmpty())
                .map(value -> bounded(name, value));
    }

    String requiredQuery(String name) {
        return query(name).orElseThrow(() -> new InvalidInput(name, "is required"));
    }

    <T extends Enum<T>> Optional<T> choice(String name, T[] choices) {
        return query(name).map(text -> Fields.oneOf(List.of(choices), text, name));
    }

    /** Those that the query lists, with commas between them. All of them, if it lists none. */
    <T extends Enum<T>> List<T> choices(String name, T[] choices) {
        return query(name)
                .map(text -> Stream.of(text.split(",", -1))
                        .map(one -> Fields.oneOf(List.of(choices), one, name))
                        .toList())
                .orElse(List.of(choices));
    }

    boolean flag(String name) {
        String text = query(name).orElse("false");
        if (!text.matches("true|false")) {
            throw new InvalidInput(name, "must be true or false");
        }
        return text.equals("true");
    }

    /** Whether a parameter that has only one valid value was given. */
    boolean has(String name, String only) {
        if (!query(name).orElse(only).equals(only)) {
            throw new InvalidInput(name, "must be " + only + ", or left out");
        }
        return query(name).isPresent();
    }

    private long number(String name, long otherwise) {
        String text = query(name).orElse(Long.toString(otherwise));
        if (!text.matches("\\d{1,15}")) {
            throw new InvalidInput(name, "must be a whole number, 0 or more");
        }
        return Long.parseLong(text);
    }

    long afterSeq() {
        return number("after", 0);
    }

    @Nullable
    String after() {
        return query("after").orElse(null);
    }

    int limit() {
        return limit(USUAL_PAGE, LARGEST_PAGE);
    }

    int limitUpTo(int most) {
        return limit(most, most);
    }

    /** A limit above the maximum is lowered and not refused, since a page may always be shorter than was asked. */
    int limit(int usual, int most) {
        long limit = number("limit", usual);
        if (limit == 0) {
            throw new InvalidInput("limit", "must be 1 or more");
        }
        return (int) Math.min(limit, most);
    }

    Days days() {
        var days = new Days(date("from"), date("to"));
        if (days.from().until(days.to(), ChronoUnit.YEARS) >= MOST_YEARS) {
            throw new InvalidInput("to", "is more than a hundred years after from");
        }
        return days;
    }

    /** Like {@link #days}, but either end may be left out. */
    Days openDays() {
        return new Days(
                query("from").isPresent() ? date("from") : Days.ALL.from(),
                query("to").isPresent() ? date("to") : Days.ALL.to());
    }

    LocalDate date(String name) {
        return Timestamps.parseDate(requiredQuery(name))
                .orElseThrow(() -> new InvalidInput(name, "must be a date, such as 2026-01-31"));
    }

    /** Starts the shop's job, so that a person need not wait for the schedule. */
    void runJobNow() {
        ports().jobs().send(new Job(domain(), now()).envelope());
    }

    Response readAgain(String orderId, Message.Recheck.Reason reason) {
        return Response.accepted(features.rechecks().now(shop().domain(), List.of(orderId), reason));
    }

    private static String bounded(String name, String value) {
        if (value.getBytes(UTF_8).length > LONGEST_KEY) {
            throw new InvalidInput(name, "is too long");
        }
        return value;
    }
}

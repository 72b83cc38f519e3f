package dev.bookonce.practice.woocommerce.rest;

import static dev.bookonce.practice.woocommerce.orders.Spelling.object;

import dev.bookonce.practice.Reply;
import dev.bookonce.practice.state.SearchIndex;
import dev.bookonce.practice.woocommerce.orders.OrderJson;
import dev.bookonce.practice.woocommerce.orders.Orders;
import dev.bookonce.practice.woocommerce.orders.RestError;
import dev.bookonce.practice.woocommerce.orders.Site;
import dev.bookonce.practice.woocommerce.orders.Status;
import dev.bookonce.practice.woocommerce.orders.StoredOrder;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Answers for orders and their refunds. */
record OrderRoutes(Site site, Orders orders) {
    private static final int MOST_PLACES = 20;

    Reply one(Request request, String id) {
        return Replies.one(
                request,
                200,
                json(request, orders.shown(id).orElseThrow(RestError::noSuchOrder))
                        .order());
    }

    /** An order that does not exist has an empty list. */
    Reply refunds(Request request, String id) {
        return Replies.page(
                request,
                orders.shown(id).map(order -> json(request, order).refunds()).orElse(List.of()),
                refund -> refund);
    }

    Reply list(Request request) {
        var filter = new SearchIndex.Filter(Map.of(
                SearchIndex.SortKey.CREATED_AT, span(request, "after", "before"),
                SearchIndex.SortKey.UPDATED_AT, span(request, "modified_after", "modified_before")));
        Set<Status> statuses = statuses(request);
        Set<String> ids = Set.copyOf(request.list("include"));
        var found = new ArrayList<>(orders.find(filter, sortKey(request))
                .filter(order ->
                        (ids.isEmpty() || ids.contains(order.truth().id())) && statuses.contains(order.status()))
                .toList());
        if (request.text("orderby").orElse("").equals("id")) {
            found.sort(
                    Comparator.comparing(order -> new BigInteger(order.truth().id())));
        }
        if (!request.text("order").orElse("desc").equals("asc")) {
            Collections.reverse(found);
        }
        return Replies.page(request, found, order -> json(request, order).order());
    }

    static Reply statusNames(Request request) {
        return Replies.all(
                request,
                Stream.of(Status.values())
                        .filter(status -> status != Status.TRASH)
                        .map(status -> object().put("slug", status.slug()).put("name", status.slug())));
    }

    private OrderJson json(Request request, StoredOrder order) {
        return new OrderJson(site, order, request.number("dp", 0, MOST_PLACES));
    }

    private static SearchIndex.SortKey sortKey(Request request) {
        return switch (request.text("orderby").orElse("date")) {
            case "date", "id" -> SearchIndex.SortKey.CREATED_AT;
            case "modified" -> SearchIndex.SortKey.UPDATED_AT;
            default -> throw RestError.invalid("orderby");
        };
    }

    /** Beside {@code any}, no other status counts. */
    private static Set<Status> statuses(Request request) {
        List<String> slugs = request.list("status");
        if (slugs.isEmpty() || slugs.contains("any")) {
            return Stream.of(Status.values()).filter(Status::isListedByDefault).collect(Collectors.toSet());
        }
        return slugs.stream()
                .map(slug -> Stream.of(Status.values())
                        .filter(status -> status.slug().equals(slug))
                        .findFirst()
                        .orElseThrow(() -> RestError.invalid("status")))
                .collect(Collectors.toSet());
    }

    /** Both ends are left out. */
    private SearchIndex.Span span(Request request, String after, String before) {
        return new SearchIndex.Span(
                time(request, after).map(time -> time.plusSeconds(1)).orElse(Instant.MIN),
                time(request, before).orElse(Instant.MAX));
    }

    /** A time that names its zone is turned into the shop's, even if it is then compared with the dates in UTC. */
    private Optional<Instant> time(Request request, String name) {
        ZoneId zone = site.details().zone();
        boolean inUtc = request.text("dates_are_gmt")
                .filter(Set.of("true", "1")::contains)
                .isPresent();
        try {
            return request.text(name)
                    .map(text ->
                            DateTimeFormatter.ISO_DATE_TIME.parseBest(text, OffsetDateTime::from, LocalDateTime::from))
                    .map(time -> time instanceof OffsetDateTime zoned
                            ? zoned.atZoneSameInstant(zone).toLocalDateTime()
                            : (LocalDateTime) time)
                    .map(local -> local.truncatedTo(ChronoUnit.SECONDS)
                            .atZone(inUtc ? ZoneOffset.UTC : zone)
                            .toInstant());
        } catch (DateTimeParseException e) {
            throw RestError.invalid(name);
        }
    }
}

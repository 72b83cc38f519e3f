package dev.bookonce.storefront.prestashop;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.storefront.Fingerprints;
import dev.bookonce.storefront.Listing;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Lists;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gathers rows of several resources into one item of a listing for each order that they bear on. */
final class ListedOrders {
    private record Listed(Instant placedAt, Instant changedAt, List<String> marks) {}

    private final OrderDirectory directory;
    private final LocalTimes times;
    private final Map<String, Listed> byId = new TreeMap<>(Row.BY_NUMBER);

    ListedOrders(Webservice api) {
        directory = new OrderDirectory(api);
        times = Configuration.of(api).times();
    }

    ListedOrders withOrders(List<Row> orders) {
        orders.forEach(order -> {
            directory.note(order);
            add(directory.entryOf(order), times.changedAt(order), Marks.ofOrder(order));
        });
        return this;
    }

    /** A change to one order, like a payment, bears on all that have its reference. */
    ListedOrders withAllThatShare(List<Row> orders, List<Row> payments) {
        Map<String, List<OrderDirectory.Entry>> sharing = directory.by(
                "reference",
                Stream.concat(
                                orders.stream().map(order -> order.text("reference")),
                                payments.stream().map(payment -> payment.text("order_reference")))
                        .filter(Objects::nonNull)
                        .collect(toSet()));
        orders.forEach(order -> sharing.getOrDefault(order.text("reference"), List.of())
                .forEach(each -> add(each, times.changedAt(order), Marks.ofOrder(order))));
        payments.forEach(payment -> sharing.getOrDefault(payment.text("order_reference"), List.of())
                .forEach(each -> add(each, times.of(payment, "date_add"), Marks.ofPayment(payment))));
        return this;
    }

    ListedOrders withSlips(List<Row> slips) {
        return withRowsOfOrders(slips, Marks::ofSlip, slip -> times.of(slip, "date_upd"));
    }

    ListedOrders withRefundedLines(List<Row> lines) {
        return withRowsOfOrders(lines, Marks::ofRefundedLine, line -> Instant.EPOCH);
    }

    /** By id, which is the order of their placing. */
    List<Listing.Item> items() {
        return byId.entrySet().stream()
                .map(order -> new Listing.Item(
                        order.getKey(),
                        order.getValue().placedAt(),
                        order.getValue().changedAt(),
                        Fingerprints.of(order.getValue().marks())))
                .toList();
    }

    private ListedOrders withRowsOfOrders(
            List<Row> rows, Function<Row, String> mark, Function<Row, Instant> changedAt) {
        Map<String, List<OrderDirectory.Entry>> orders = directory.by(
                "id",
                rows.stream().flatMap(row -> row.findId("id_order").stream()).collect(toSet()));
        rows.forEach(row -> orders.getOrDefault(row.text("id_order"), List.of())
                .forEach(order -> add(order, changedAt.apply(row), mark.apply(row))));
        return this;
    }

    private void add(OrderDirectory.Entry order, Instant changedAt, String mark) {
        byId.merge(
                order.id(),
                new Listed(order.placedAt(), changedAt, List.of(mark)),
                (one, more) -> new Listed(
                        one.placedAt(),
                        Bounds.max(one.changedAt(), more.changedAt()),
                        Lists.joined(one.marks(), more.marks())));
    }
}

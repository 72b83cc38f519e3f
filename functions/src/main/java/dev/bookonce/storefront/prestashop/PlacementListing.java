package dev.bookonce.storefront.prestashop;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.storefront.Bookmark;
import dev.bookonce.storefront.Listing;
import dev.bookonce.storefront.selfhosted.Pace;
import dev.bookonce.support.Lists;
import dev.bookonce.support.Words;
import java.time.Instant;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Lists the orders of a back-fill: those that have changed since some time, and older ones that have had a slip or a payment since. */
record PlacementListing(Webservice api, Instant changedSince, Instant createdBefore) {
    private static final String BRIEFLY = "id,reference,date_add";

    /** @param older by id, the orders whose own date is from before */
    private record Beside(List<Row> slips, NavigableMap<String, Listing.Item> older) {}

    /** The shop gives no total, so their ids are listed. */
    long count() {
        List<Row> changed = api.all(changed().showing(BRIEFLY));
        return Stream.concat(changed.stream().map(Row::id), beside(() -> changed).older().keySet().stream())
                .distinct()
                .count();
    }

    Listing next(Bookmark at) {
        String after = requireNonNullElse(at.after(), "0");
        // One more than a page is asked for, which tells whether there is another.
        List<Row> asked = api.page(changed().showing(Marks.OF_AN_ORDER), after, Pace.LARGEST_PAGE + 1);
        List<Row> orders = asked.stream().limit(Pace.LARGEST_PAGE).toList();
        Set<String> ids = orders.stream().map(Row::id).collect(toSet());
        Beside beside = beside(() -> api.all(changed().showing(BRIEFLY)));
        var items = new TreeMap<>(beside.older().tailMap(after, false));
        new ListedOrders(api)
                .withOrders(orders)
                .withSlips(beside.slips().stream()
                        .filter(slip -> ids.contains(slip.text("id_order")))
                        .toList())
                .items()
                .forEach(item -> items.put(item.id(), item));
        List<Listing.Item> page =
                items.values().stream().limit(Pace.LARGEST_PAGE).toList();
        return new Listing(
                page,
                new Bookmark(at.from(), Lists.last(page).map(Listing.Item::id).orElse(after), 0, at.last(), List.of()),
                asked.size() > orders.size() || items.size() > page.size());
    }

    private Query changed() {
        Configuration shop = Configuration.of(api);
        return shop.own(Resource.ORDERS)
                .whereBetween("date_upd", since(), LocalTimes.LAST)
                .whereBetween("date_add", LocalTimes.FIRST, shop.times().before(createdBefore));
    }

    /** It is remembered, since it takes all the slips and payments to work out. What comes later is for the sweep. */
    private Beside beside(Supplier<List<Row>> changed) {
        return api.shop().facts().get("beside " + changedSince + " " + createdBefore, Beside.class, () -> {
            List<Row> orders = changed.get();
            Set<String> ids = orders.stream().map(Row::id).collect(toSet());
            // An order that was placed since then cannot share its reference with one that has not changed since.
            LocalTimes times = Configuration.of(api).times();
            Set<String> references = orders.stream()
                    .filter(order -> times.of(order, "date_add").isAfter(changedSince.plusSeconds(60)))
                    .map(order -> Words.text(order.text("reference")))
                    .collect(toSet());
            List<Row> slips = api.all(Query.of(Resource.ORDER_SLIP)
                    .showing(Marks.OF_A_SLIP)
                    .whereBetween("date_upd", since(), LocalTimes.LAST));
            List<Row> payments = api.all(Query.of(Resource.ORDER_PAYMENTS)
                    .showing(Marks.OF_A_PAYMENT)
                    .whereBetween("date_add", since(), LocalTimes.LAST));
            var older = new TreeMap<String, Listing.Item>(Row.BY_NUMBER);
            new ListedOrders(api)
                            .withSlips(slips.stream()
                                    .filter(slip -> !ids.contains(slip.text("id_order")))
                                    .toList())
                            .withAllThatShare(
                                    List.of(),
                                    payments.stream()
                                            .filter(payment -> !references.contains(payment.text("order_reference")))
                                            .toList())
                            .items()
                            .stream()
                            .filter(item -> item.placedAt().isBefore(createdBefore))
                            .forEach(item -> older.put(item.id(), item));
            return new Beside(slips, older);
        });
    }

    private String since() {
        return Configuration.of(api).times().from(changedSince);
    }
}

package dev.bookonce.storefront.prestashop;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.storefront.Bookmark;
import dev.bookonce.storefront.Listing;
import dev.bookonce.storefront.selfhosted.Pace;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Lists;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lists what has changed. A credit slip or a payment does not move its order's date, so those are listed too. */
record ChangeListing(Webservice api) {
    private static final String ENDED = "-";

    /** The bookmark's {@code after} has the last id of each of the three lists. */
    Listing dated(Bookmark at) {
        Configuration shop = Configuration.of(api);
        String from = shop.times().from(at.from());
        var after =
                new ArrayList<>(List.of(requireNonNullElse(at.after(), "0 0 0").split(" ")));
        List<Row> orders = page(
                shop.own(Resource.ORDERS).showing(Marks.OF_AN_ORDER).whereBetween("date_upd", from, LocalTimes.LAST),
                after,
                0);
        List<Row> slips = page(
                Query.of(Resource.ORDER_SLIP).showing(Marks.OF_A_SLIP).whereBetween("date_upd", from, LocalTimes.LAST),
                after,
                1);
        List<Row> payments = page(
                Query.of(Resource.ORDER_PAYMENTS)
                        .showing(Marks.OF_A_PAYMENT)
                        .whereBetween("date_add", from, LocalTimes.LAST),
                after,
                2);
        List<Listing.Item> items = new ListedOrders(api)
                .withOrders(orders)
                .withSlips(slips)
                .withAllThatShare(orders, payments)
                .items();
        // Another shop's rows move the cursor too, or a quiet shop would list ever more of them.
        Instant last = Stream.of(
                        items.stream().map(Listing.Item::updatedAt),
                        slips.stream().map(slip -> shop.times().of(slip, "date_upd")),
                        payments.stream().map(payment -> shop.times().of(payment, "date_add")))
                .flatMap(times -> times)
                .reduce(at.last(), Bounds::max);
        return new Listing(
                items,
                new Bookmark(at.from(), String.join(" ", after), 0, last, List.of()),
                !after.stream().allMatch(ENDED::equals));
    }

    /** A refund as a voucher makes no slip, and shows only in its lines' counts. */
    Listing undated(Instant placedSince, Bookmark at) {
        Configuration shop = Configuration.of(api);
        Query recent = shop.own(Resource.ORDERS)
                .showing("id")
                .whereBetween("date_add", shop.times().from(placedSince), LocalTimes.LAST);
        List<Row> lines = api.page(recent, "0", 1).stream()
                .flatMap(first -> api
                        .page(
                                Query.of(Resource.ORDER_DETAILS)
                                        .showing(Marks.OF_A_REFUNDED_LINE)
                                        .whereAbove("total_refunded_tax_incl", "0")
                                        .whereAbove(
                                                "id_order",
                                                new BigInteger(first.id())
                                                        .subtract(BigInteger.ONE)
                                                        .toString()),
                                requireNonNullElse(at.after(), "0"),
                                Pace.LARGEST_PAGE)
                        .stream())
                .toList();
        return new Listing(
                new ListedOrders(api).withRefundedLines(lines).items(),
                new Bookmark(at.from(), Lists.last(lines).map(Row::id).orElse(null), 0, at.last(), List.of()),
                lines.size() == Pace.LARGEST_PAGE);
    }

    private List<Row> page(Query query, List<String> after, int list) {
        List<Row> rows =
                after.get(list).equals(ENDED) ? List.of() : api.page(query, after.get(list), Pace.LARGEST_PAGE);
        after.set(
                list,
                rows.size() < Pace.LARGEST_PAGE
                        ? ENDED
                        : rows.get(rows.size() - 1).id());
        return rows;
    }
}

package dev.bookonce.storefront.woocommerce.rest;

import static dev.bookonce.storefront.ShopTrouble.caught;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.api.CheckReport.Check;
import dev.bookonce.storefront.Bookmark;
import dev.bookonce.storefront.Listing;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.storefront.ShopProfile;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.storefront.selfhosted.JsonCalls;
import dev.bookonce.storefront.selfhosted.Pace;
import dev.bookonce.storefront.selfhosted.SelfHostedApi;
import dev.bookonce.support.Amounts;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** One WooCommerce shop. The readers behind it throw, and this is where their trouble becomes an answer. */
record WooCommerceApi(RestApi api) implements SelfHostedApi {
    @Override
    public ShopAnswer<ShopProfile> profile() {
        return caught(new ShopFacts(api)::profile);
    }

    @Override
    public OrderAnswer order(Wanted order) {
        return ShopTrouble.caughtOfAnOrder(() -> new OrderReader(api).read(order.id()));
    }

    @Override
    public JsonCalls shop() {
        return api.shop();
    }

    @Override
    public ShopAnswer<OrderPage> orders(List<Wanted> orders) {
        return caught(
                () -> new OrderReader(api).page(orders.stream().map(Wanted::id).toList()));
    }

    @Override
    public ShopAnswer<Map<String, Totals>> totals(List<String> orderIds) {
        return each(orderIds, "id,date_modified_gmt,date_paid_gmt,total,total_tax,refunds", WooCommerceApi::totalsOf);
    }

    @Override
    public ShopAnswer<Map<String, Set<String>>> refundIds(List<String> orderIds) {
        return each(orderIds, "id,refunds", OrderReader::refundIdsOf);
    }

    @Override
    public ShopAnswer<Listing> changed(Bookmark at) {
        return caught(() -> OrderListing.byChange(api).next(at));
    }

    @Override
    public ShopAnswer<Listing> placed(Instant changedSince, Instant createdBefore, Bookmark at) {
        return caught(
                () -> OrderListing.byPlacement(api, changedSince, createdBefore).next(at));
    }

    @Override
    public ShopAnswer<Long> count(Instant changedSince, Instant createdBefore) {
        return caught(
                () -> OrderListing.byPlacement(api, changedSince, createdBefore).count());
    }

    @Override
    public ShopAnswer<Subscribed> subscribe(URI webhookUrl) {
        return caught(new Subscriptions(api, webhookUrl)::repair);
    }

    @Override
    public List<Check> check(Instant bookFrom, URI webhookUrl, Function<ShopProfile, List<Check>> ofTheSeller) {
        return new WooCommerceCheck(api).run(webhookUrl, ofTheSeller);
    }

    /** Leaves out the trash, where a shop that keeps its orders as posts shows no refunds. */
    private <T> ShopAnswer<Map<String, T>> each(List<String> orderIds, String fields, Function<Node, T> read) {
        return caught(() -> Lists.chunks(orderIds, Pace.LARGEST_PAGE).stream()
                .flatMap(some -> new OrderReader(api).listed(some, new ShopFacts(api).statuses(), fields).stream())
                .collect(toMap(Texts::id, read, (one, same) -> one)));
    }

    private static Totals totalsOf(Node order) {
        Function<String, BigDecimal> lessRefunds = field -> order.decimal(field)
                .add(Amounts.sum(order.list("refunds").stream()
                        .filter(refund -> refund.find(field).isPresent())
                        .map(refund -> refund.decimal(field))));
        return new Totals(
                Texts.time(order, "modified"),
                lessRefunds.apply("total_tax"),
                Texts.timeOrNull(order, "paid") == null ? BigDecimal.ZERO : lessRefunds.apply("total"));
    }
}

package dev.bookonce.storefront.prestashop;

import static dev.bookonce.storefront.ShopTrouble.caught;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.api.CheckReport.Check;
import dev.bookonce.storefront.Bookmark;
import dev.bookonce.storefront.Listing;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.storefront.ShopProfile;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.storefront.selfhosted.JsonCalls;
import dev.bookonce.storefront.selfhosted.SelfHostedApi;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One PrestaShop shop. The readers behind it throw, and this is where their trouble becomes an answer. */
record PrestaShopApi(Webservice api) implements SelfHostedApi {
    @Override
    public ShopAnswer<ShopProfile> profile() {
        return caught(new ShopFacts(api)::profile);
    }

    @Override
    public OrderAnswer order(Wanted order) {
        return ShopTrouble.caughtOfAnOrder(() -> OrderReader.read(api, order.id()));
    }

    @Override
    public JsonCalls shop() {
        return api.shop();
    }

    @Override
    public ShopAnswer<OrderPage> orders(List<Wanted> orders) {
        return caught(
                () -> OrderReader.page(api, orders.stream().map(Wanted::id).toList()));
    }

    /** The shop has no totals that count its slips or its shared payments, so there is nothing of its own to compare with. */
    @Override
    public ShopAnswer<Map<String, Totals>> totals(List<String> orderIds) {
        return ShopAnswer.of(Map.of());
    }

    @Override
    public ShopAnswer<Map<String, Set<String>>> refundIds(List<String> orderIds) {
        return caught(() -> {
            Map<String, Set<String>> slips =
                    api.rows(Query.of(Resource.ORDER_SLIP).showing(Marks.OF_A_SLIP), "id_order", orderIds).stream()
                            .collect(groupingBy(slip -> slip.id("id_order"), Collectors.mapping(Row::id, toSet())));
            return orderIds.stream().collect(toMap(id -> id, id -> slips.getOrDefault(id, Set.of())));
        });
    }

    @Override
    public ShopAnswer<Listing> changedUndated(Instant placedSince, Bookmark at) {
        return caught(() -> new ChangeListing(api).undated(placedSince, at));
    }

    @Override
    public ShopAnswer<Listing> changed(Bookmark at) {
        return caught(() -> new ChangeListing(api).dated(at));
    }

    @Override
    public ShopAnswer<Listing> placed(Instant changedSince, Instant createdBefore, Bookmark at) {
        return caught(() -> new PlacementListing(api, changedSince, createdBefore).next(at));
    }

    @Override
    public ShopAnswer<Long> count(Instant changedSince, Instant createdBefore) {
        return caught(new PlacementListing(api, changedSince, createdBefore)::count);
    }

    @Override
    public ShopAnswer<Subscribed> subscribe(URI webhookUrl) {
        return ShopAnswer.of(new Subscribed(
                List.of(), List.of(), "PrestaShop sends no webhooks, so each sweep asks it what has changed."));
    }

    @Override
    public List<Check> check(Instant bookFrom, URI webhookUrl, Function<ShopProfile, List<Check>> ofTheSeller) {
        return new PrestaShopCheck(api).run(ofTheSeller);
    }
}

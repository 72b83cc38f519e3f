package dev.bookonce.console;

import dev.bookonce.client.ApiClient;
import dev.bookonce.client.ShopClient;
import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.contract.api.ShopStatus;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Searches every shop for orders and payouts. A single match is opened at once. */
final class SearchPage {
    private static final int MOST_SHOPS_SEARCHED = 100;

    /** An order or a payout. */
    record Found(
            String shop,
            String page,
            @Nullable OrderView order,
            @Nullable Worded<PayoutView> payout) {}

    private SearchPage() {}

    static Reply search(Visit visit) {
        ApiClient api = visit.api();
        String query = visit.form().get("q").strip();
        Optional<ShopClient> from = Optional.of(visit.form().get("shop"))
                .filter(domain -> !domain.isEmpty())
                .map(api::shop);
        List<String> shops = api.shops()
                .map(ShopStatus::domain)
                .limit(MOST_SHOPS_SEARCHED + 1)
                .toList();
        // The shop that the person was looking at is always searched, even if there are too many shops to search them
        // all.
        List<Found> found = Stream.concat(
                        from.map(ShopClient::domain).stream(), shops.stream().limit(MOST_SHOPS_SEARCHED))
                .distinct()
                .filter(shop -> !query.isEmpty())
                .flatMap(shop -> find(api.shop(shop), query))
                .toList();
        if (found.size() == 1) {
            return open(visit, found.get(0), from);
        }
        Map<String, Object> model = Map.of(
                "sought",
                query,
                "found",
                found,
                "allSearched",
                shops.size() <= MOST_SHOPS_SEARCHED,
                "fetchCommand",
                api.command("retry ID --shop " + from.map(ShopClient::domain).orElse("SHOP")));
        return from.map(shop -> visit.page(shop, "search", model))
                .orElseGet(() -> new Reply.Page(200, "search", model));
    }

    private static Stream<Found> find(ShopClient shop, String query) {
        return Stream.concat(
                shop.searchLoosely(query).stream()
                        .map(order -> new Found(shop.domain(), Visit.link(shop, "orders", order.id()), order, null)),
                shop.searchPayouts(query).stream()
                        .map(payout -> new Found(
                                shop.domain(),
                                Visit.link(shop, "payouts", payout.id()),
                                null,
                                PayoutPages.worded(payout))));
    }

    private static Reply open(Visit visit, Found found, Optional<ShopClient> from) {
        return from.filter(shop -> !shop.domain().equals(found.shop()))
                .map(shop -> visit.answers()
                        .redirect(Answer.done(
                                found.page(),
                                "Nothing in " + shop.domain() + " fits. This is of another shop, " + found.shop()
                                        + ".")))
                .orElse(new Reply.SeeOther(found.page()));
    }
}

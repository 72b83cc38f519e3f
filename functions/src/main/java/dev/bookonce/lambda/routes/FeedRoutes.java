package dev.bookonce.lambda.routes;

import static dev.bookonce.lambda.routes.RouteTable.SHOP;

import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.feed.DailySales;
import dev.bookonce.feed.FeedQueries;
import java.util.List;

/** The feed, and what is worked out from it. */
final class FeedRoutes {
    private static final int USUAL_BALANCES = 2000;
    private static final int MOST_BALANCES = 5000;

    private FeedRoutes() {}

    static void addTo(RouteTable routes) {
        routes.get(SHOP + "/feed", call -> published(call).after(call.domain(), call.afterSeq(), call.limit()));
        routes.get(SHOP + "/entries", FeedRoutes::entries);
        routes.get(
                SHOP + "/sales",
                call -> new DailySales(call.feeds(), call.listedDomain())
                        .page(call.days(), call.afterSeq(), call.limit()));
        routes.get(
                SHOP + "/stock",
                call -> call.feedQueries()
                        .stock(call.listedDomain(), call.after(), call.limit(USUAL_BALANCES, MOST_BALANCES)));
    }

    private static Page<FeedEntry> entries(Call call) {
        List<EntryType> types = call.choices("type", EntryType.values());
        Page<FeedEntry> page = published(call).dated(call.domain(), call.days(), call.afterSeq(), call.limit());
        return new Page<>(
                page.items().stream()
                        .filter(entry -> types.contains(entry.type()))
                        .toList(),
                page.next());
    }

    private static FeedQueries published(Call call) {
        return new FeedQueries(call.feedsOf(call.listedShop()));
    }
}

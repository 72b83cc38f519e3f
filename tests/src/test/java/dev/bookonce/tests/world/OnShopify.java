package dev.bookonce.tests.world;

import dev.bookonce.practice.shopify.PracticeShopify;
import java.util.List;
import java.util.stream.Stream;

/** A test that needs what only Shopify has, such as its topics, its tokens or its log of calls. */
public abstract class OnShopify extends WithAShop<PracticeShopify> {
    @Override
    protected PracticeShopify openShop() {
        return world.newShopify(domain());
    }

    protected String domain() {
        return "acme.myshopify.com";
    }

    /** The global id of each order that Shopify has answered for, alone or in a page, as often as it has. */
    protected List<String> ordersRead() {
        return shop.api().calls().stream()
                .filter(call -> call.outcome().equals("OK") || call.outcome().equals("ACCESS_DENIED"))
                .flatMap(call -> switch (call.operation()) {
                    case "Order" -> Stream.of(call.variables().get("id"));
                    case "WholeOrders" -> ((List<?>) call.variables().get("ids")).stream();
                    default -> Stream.empty();
                })
                .map(Object::toString)
                .toList();
    }
}

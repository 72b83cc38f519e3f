package dev.bookonce.storefront.prestashop;

import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.api.CheckReport.Check;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.ShopProfile;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.storefront.selfhosted.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** PrestaShop's part of {@code shop check}. */
record PrestaShopCheck(Webservice api) {
    List<Check> run(Function<ShopProfile, List<Check>> ofTheSeller) {
        api.shop().facts().forget();
        var facts = new ShopFacts(api);
        var checks = new ArrayList<Check>();
        String trying = "key";
        try {
            List<Resource> lacking = Stream.of(Resource.values())
                    .filter(resource -> !mayRead(resource))
                    .toList();
            checks.add(Check.passed("key", "PrestaShop accepts it."));
            checks.add(
                    lacking.isEmpty()
                            ? Check.passed(
                                    "rights",
                                    "It may read all that is needed: " + named(List.of(Resource.values())) + ".")
                            : Check.failed(
                                    "rights",
                                    "The key may not read: " + named(lacking) + ".",
                                    "Tick View (GET) for each, under Advanced Parameters > Webservice. It needs no other right."));
            trying = "shop";
            if (lacking.isEmpty()) {
                checks.addAll(ofTheShop(facts));
                checks.addAll(ofTheSeller.apply(facts.profile()));
                trying = "order";
                checks.add(order(facts));
            }
        } catch (ShopTrouble trouble) {
            checks.add(Checks.failed(trying, trouble));
        }
        return checks;
    }

    private boolean mayRead(Resource resource) {
        try {
            api.rows(Query.of(resource).showing("id").with("limit", "1"));
            return true;
        } catch (ShopTrouble trouble) {
            if (trouble.reasonIf(NotNow.Cause.FORBIDDEN).equals(new Refusals(resource).noRight())) {
                return false;
            }
            throw trouble;
        }
    }

    private static List<Check> ofTheShop(ShopFacts facts) {
        Configuration shop = facts.configuration();
        String which = shop.shopId() == null
                ? null
                : "It is shop " + shop.shopId() + " of its installation, and no other shop's orders are read.";
        return List.of(
                Checks.shop(facts.shopCurrency(), shop.times().zone(), which),
                facts.version().check(),
                Check.passed(
                        "invoices",
                        shop.values().flag("PS_INVOICE")
                                ? "The shop issues invoices of its own. Send your customers either those or BookOnce's, which carry the shop's number, and never both. To stop the shop's, turn them off under Orders > Invoices."
                                : "The shop issues no invoices of its own, so BookOnce's are the only ones."));
    }

    private Check order(ShopFacts facts) {
        return Checks.order(
                Platform.PRESTASHOP,
                api
                        .rows(facts.configuration()
                                .own(Resource.ORDERS)
                                .showing("id")
                                .with("sort", "[id_DESC]")
                                .with("limit", "1"))
                        .stream()
                        .findFirst()
                        .map(latest -> OrderReader.read(api, latest.id())));
    }

    private static String named(List<Resource> resources) {
        return resources.stream().map(Resource::path).collect(joining(", "));
    }
}

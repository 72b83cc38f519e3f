package dev.bookonce.storefront.prestashop;

import dev.bookonce.runtime.Http.Reply;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.storefront.selfhosted.Failures;
import dev.bookonce.support.Markup;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the Webservice means by its errors, when it is asked for one resource. */
record Refusals(Resource resource) implements Failures.Dialect {
    private static final String WHERE = "under Advanced Parameters > Webservice";
    private static final int SWITCHED_OFF = 22;
    private static final int OTHER_SHOP = 132;
    private static final Set<Integer> NO_RIGHT = Set.of(25, 26);

    String noRight() {
        return "The key may not read " + resource.path() + ". Tick View (GET) for it " + WHERE + ".";
    }

    @Override
    public String apiPath() {
        return "/webservice/";
    }

    @Override
    public String hidingWarnings() {
        return "Turn debug mode off under Advanced Parameters > Performance";
    }

    @Override
    public Optional<ShopTrouble> refusal(Reply reply, @Nullable Node body) {
        List<Integer> codes = body == null
                ? List.of()
                : body.json()
                        .path("errors")
                        .valueStream()
                        .map(error -> error.path("code").asInt(0))
                        .toList();
        if (codes.contains(SWITCHED_OFF)) {
            return Optional.of(
                    ShopTrouble.unavailable("The shop's Webservice is switched off. Enable it " + WHERE + "."));
        }
        if (codes.stream().anyMatch(NO_RIGHT::contains)) {
            return Optional.of(new ShopTrouble(NotNow.Cause.FORBIDDEN, noRight()));
        }
        if (codes.contains(OTHER_SHOP)) {
            return Optional.of(new ShopTrouble(
                    NotNow.Cause.FORBIDDEN,
                    "The key is for another shop of this installation. Add this shop to its shop association, " + WHERE
                            + "."));
        }
        if (reply.status() == 401 && !Markup.isWebPage(reply.body())) {
            return Optional.of(
                    new ShopTrouble(
                            NotNow.Cause.LOCKED_OUT,
                            codes.isEmpty()
                                    ? "The key does not reach PrestaShop, since the web server drops the Authorization header. Enable CGI mode for PHP "
                                            + WHERE + ", or have the server pass that header on."
                                    : "PrestaShop does not accept the key: it is wrong, or is not enabled. Check it "
                                            + WHERE
                                            + ", and give a new one in the settings, or with 'bookonce shop rotate' or by a link from 'bookonce shop invite'."));
        }
        return codes.isEmpty() || reply.body().contains("[PHP ")
                ? Optional.empty()
                : Optional.of(ShopTrouble.unavailable("PrestaShop answered with error " + codes.get(0) + " (HTTP "
                        + reply.status() + ") when asked for " + resource.path()
                        + ". If it is too old a version, update it; otherwise look in its log."));
    }
}

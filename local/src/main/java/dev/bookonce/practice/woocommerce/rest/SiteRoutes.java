package dev.bookonce.practice.woocommerce.rest;

import static dev.bookonce.practice.woocommerce.orders.Spelling.escaped;
import static dev.bookonce.practice.woocommerce.orders.Spelling.number;
import static dev.bookonce.practice.woocommerce.orders.Spelling.object;

import dev.bookonce.practice.Reply;
import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.woocommerce.orders.Site;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Answers for the site, its settings and its products. */
record SiteRoutes(Site site, Clock clock) {
    Reply index(Request request) {
        ZoneId zone = site.details().zone();
        ObjectNode index = object().put(
                        "name",
                        escaped(Objects.requireNonNullElse(
                                site.details().address().name(), "")))
                .put("url", site.url())
                .put("home", site.url())
                .put("gmt_offset", zone.getRules().getOffset(clock.instant()).getTotalSeconds() / 3600.0)
                .put("timezone_string", zone.getId());
        index.putArray("namespaces").add("wc/v3").add("wp/v2");
        return Replies.one(request, 200, index);
    }

    Reply generalSettings(Request request) {
        Address address = site.details().address();
        String state = address.provinceCode() == null ? "" : ":" + address.provinceCode();
        return Replies.all(
                request,
                Stream.of(
                        setting("store_address", address.address1()),
                        setting("store_address_2", address.address2()),
                        setting("store_city", address.city()),
                        setting("default_country", address.countryCode() + state),
                        setting("store_postcode", address.zip()),
                        setting("calc_taxes", "yes"),
                        setting("currency", site.details().currency()),
                        setting("price_num_decimals", Integer.toString(decimals()))));
    }

    Reply systemStatus(Request request) {
        ObjectNode status = object();
        status.putObject("environment")
                .put("home_url", site.url())
                .put("site_url", site.url())
                .put("version", Site.VERSION)
                .put("wp_cron", true);
        status.putObject("settings")
                .put("currency", site.details().currency())
                .put("number_of_decimals", decimals())
                .put("HPOS_enabled", true);
        status.putArray("active_plugins");
        return Replies.one(request, 200, status);
    }

    Reply products(Request request) {
        List<ObjectNode> found = request.list("include").stream()
                .flatMap(id -> site.product(id).stream()
                        .map(product -> object().put("id", number(id))
                                .put("name", escaped(product.title()))
                                .put("type", "simple")
                                .put("virtual", !product.needsShipping())))
                .toList();
        return Replies.page(request, found, product -> product);
    }

    private int decimals() {
        return site.decimalsOf(site.details().currency());
    }

    private static ObjectNode setting(String name, @Nullable String value) {
        return object().put("id", "woocommerce_" + name).put("value", Objects.requireNonNullElse(value, ""));
    }
}

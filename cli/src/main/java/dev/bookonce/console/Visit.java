package dev.bookonce.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.bookonce.client.ApiClient;
import dev.bookonce.client.ShopClient;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.json.Json;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** A request that has found its route. The form of a {@code GET} is its query. */
record Visit(ApiClient api, Matcher route, Form form) {

    String path(String name) {
        return route.group(name);
    }

    OrderStatus status() {
        return Json.MAPPER.convertValue(path("status"), OrderStatus.class);
    }

    ShopClient shop() {
        return api.shop(path("shop"));
    }

    /** The address of one of this shop's pages. */
    String link(String... segments) {
        return "/shops/" + shop().domain()
                + Stream.of(segments)
                        .map(segment -> "/" + URLEncoder.encode(segment, UTF_8))
                        .collect(joining());
    }

    /** A page of this shop's, whose heading needs the shop's status. */
    Reply page(String template, Map<String, Object> model) {
        var whole = new HashMap<>(model);
        whole.computeIfAbsent("shop", key -> shop().status());
        whole.put("done", form.get("done"));
        return new Reply.Page(200, template, whole);
    }
}

package dev.bookonce.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.bookonce.client.ApiClient;
import dev.bookonce.client.Resource;
import dev.bookonce.client.ShopClient;
import java.net.URLEncoder;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** A request that has found its route. The form of a {@code GET} is its query. */
record Visit(ApiClient api, Matcher route, Form form, Instant now) {
    static final int PER_PAGE = 50;

    String path(String name) {
        return route.group(name);
    }

    ShopClient shop() {
        return api.shop(path("shop"));
    }

    LocalDate today() {
        return LocalDate.ofInstant(now, shop().status().connection().zone());
    }

    /** The page of a list that was asked for. */
    Resource paged(Resource list) {
        return list.with("limit", PER_PAGE).with("after", form.get("after"));
    }

    /** The address of one of this shop's pages. */
    String link(String... segments) {
        return "/shops/" + shop().domain()
                + Stream.of(segments)
                        .map(segment -> "/" + URLEncoder.encode(segment, UTF_8))
                        .collect(joining());
    }

    /** @param notice the name of one of the notices in {@code frame.ftlh} */
    Reply done(String notice, String... page) {
        return new Reply.SeeOther(link(page) + "?done=" + notice);
    }

    /** A page of this shop's. Each is headed by all that needs a person, so that none can look fine when the shop is not. */
    Reply.Page page(String template, Map<String, Object> model) {
        var whole = new HashMap<>(model);
        whole.put("shop", shop().status());
        whole.put("deadLetters", api.deadLetters());
        whole.put("form", form.fields());
        whole.put("command", shop().command("…"));
        return new Reply.Page(200, template, whole);
    }
}

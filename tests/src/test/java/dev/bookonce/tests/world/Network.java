package dev.bookonce.tests.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.practice.PracticeShop;
import dev.bookonce.runtime.Http;
import dev.bookonce.support.Words;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** HTTP with no sockets: a request goes straight to whatever stands at its host. */
public final class Network implements Http {
    private final Map<String, Http> hosts = new ConcurrentHashMap<>();

    public void serve(String host, Http server) {
        hosts.put(host, server);
    }

    public void serve(PracticeShop shop) {
        serve(shop.domain(), to(shop));
    }

    public static Http to(PracticeShop shop) {
        return request -> {
            String method = request.body() == null ? "GET" : "POST";
            String target =
                    Words.joined("?", request.url().getRawPath(), request.url().getRawQuery());
            var reply = shop.handle(
                    method,
                    target,
                    request.headers(),
                    Words.text(request.body()).getBytes(UTF_8));
            return new Http.Reply(reply.status(), reply.headers(), reply.text());
        };
    }

    @Override
    public Http.Result send(Http.Request request) {
        return hosts.getOrDefault(request.url().getHost(), any -> new Http.NotSent("connection refused"))
                .send(request);
    }
}

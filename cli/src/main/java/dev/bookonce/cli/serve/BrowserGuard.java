package dev.bookonce.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import dev.bookonce.contract.json.Json;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Keeps other sites' pages away from a port that has no authentication. Binding to loopback is not enough, because the
 * user's own browser is on loopback and will call whatever a page tells it to.
 */
final class BrowserGuard extends Filter {
    /** Any port, so that it can be forwarded: it is the name that gives a rebound DNS record away. */
    private static final Pattern OWN_HOST = Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d{1,5})?");

    /** Not {@code same-site}, which any other port of this machine is. */
    private static final Set<String> OWN_SITE = Set.of("same-origin", "none");

    @Override
    public void doFilter(HttpExchange exchange, Chain chain) throws IOException {
        Optional<String> refusal = refusal(exchange);
        if (refusal.isEmpty()) {
            chain.doFilter(exchange);
            return;
        }
        if (isNavigation(exchange.getRequestHeaders())) {
            LoopbackServer.refuseWithAPage(exchange, refusal.get());
            return;
        }
        byte[] body = Json.write(Map.of("error", refusal.get())).getBytes(UTF_8);
        LoopbackServer.reply(exchange, 403, Map.of("Content-Type", "application/json"), body);
    }

    @Override
    public String description() {
        return "Refuses foreign hosts and origins";
    }

    private static Optional<String> refusal(HttpExchange exchange) {
        Headers headers = exchange.getRequestHeaders();
        List<String> hosts = all(headers, "Host");
        if (hosts.size() != 1 || !OWN_HOST.matcher(hosts.get(0)).matches()) {
            return Optional.of("This port answers only as 127.0.0.1 or localhost.");
        }
        boolean own = all(headers, "Origin").stream().allMatch(("http://" + hosts.get(0))::equalsIgnoreCase)
                && OWN_SITE.containsAll(all(headers, "Sec-Fetch-Site"));
        // A link to a page changes nothing, and shows the other site nothing.
        boolean link = exchange.getRequestMethod().equals("GET")
                && isNavigation(headers)
                && !exchange.getRequestURI().getPath().startsWith("/v1/");
        return own || link
                ? Optional.empty()
                : Optional.of("This port takes no request from another site. Type its address into the browser.");
    }

    /** Of a whole window, and not of a frame. */
    private static boolean isNavigation(Headers headers) {
        return all(headers, "Sec-Fetch-Dest").equals(List.of("document"));
    }

    private static List<String> all(Headers headers, String name) {
        return headers.getOrDefault(name, List.of());
    }
}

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
    /** The host name is what reveals DNS rebinding. Any port is accepted, so that the port can be forwarded. */
    private static final Pattern OWN_HOST = Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d{1,5})?");

    /** {@code same-site} is not accepted, because pages on any other port of this machine count as the same site. */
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
        // A link from another site is allowed, since following it changes nothing and reveals nothing to that site.
        boolean link = exchange.getRequestMethod().equals("GET")
                && isNavigation(headers)
                && !exchange.getRequestURI().getPath().startsWith("/v1/");
        return own || link
                ? Optional.empty()
                : Optional.of("This port takes no request from another site. Type its address into the browser.");
    }

    /** Whether the request loads a page into a whole window, rather than into a frame. */
    private static boolean isNavigation(Headers headers) {
        return all(headers, "Sec-Fetch-Dest").equals(List.of("document"));
    }

    private static List<String> all(Headers headers, String name) {
        return headers.getOrDefault(name, List.of());
    }
}

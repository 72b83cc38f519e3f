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
        Optional<String> refusal = refusal(exchange.getRequestHeaders());
        if (refusal.isEmpty()) {
            chain.doFilter(exchange);
            return;
        }
        byte[] body = Json.write(Map.of("error", refusal.get())).getBytes(UTF_8);
        LoopbackServer.reply(exchange, 403, Map.of("Content-Type", "application/json"), body);
    }

    @Override
    public String description() {
        return "Refuses foreign hosts and origins";
    }

    private static Optional<String> refusal(Headers headers) {
        List<String> hosts = all(headers, "Host");
        if (hosts.size() != 1 || !OWN_HOST.matcher(hosts.get(0)).matches()) {
            return Optional.of("This port answers only as 127.0.0.1 or localhost.");
        }
        boolean own = all(headers, "Origin").stream().allMatch(("http://" + hosts.get(0))::equalsIgnoreCase)
                && OWN_SITE.containsAll(all(headers, "Sec-Fetch-Site"));
        return own
                ? Optional.empty()
                : Optional.of("This port takes no request from another site. Type its address into the browser.");
    }

    private static List<String> all(Headers headers, String name) {
        return headers.getOrDefault(name, List.of());
    }
}

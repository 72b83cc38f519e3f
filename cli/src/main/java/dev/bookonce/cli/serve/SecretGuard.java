package dev.bookonce.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URI;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the machine's other users away from a port that acts with the operator's credentials. A secret address is
 * traded for a cookie and a redirect, so that no page ever has the secret in its address, or passes it on as a Referer.
 */
public final class SecretGuard extends Filter {
    private final URI home;
    private final String printed = secret("secret");
    private final String launched = secret("secret");
    private final AtomicBoolean launchedUsed = new AtomicBoolean();
    private final String cookie;

    public SecretGuard(int port) {
        home = URI.create("http://127.0.0.1:" + port + "/");
        // A browser has one set of cookies for all of a host's ports, and two consoles may be open.
        cookie = secret("bookonce-" + port);
    }

    /** The secret address to print in the operator's terminal. It works until the console stops. */
    public URI addressToPrint() {
        return URI.create(home + "?" + printed);
    }

    /**
     * The secret address to open the browser with. It works only once, because {@code ps} shows a program's arguments
     * to every user.
     */
    public URI addressToLaunch() {
        return URI.create(home + "?" + launched);
    }

    @Override
    public void doFilter(HttpExchange exchange, Chain chain) throws IOException {
        String query = exchange.getRequestURI().getRawQuery();
        if (matches(query, printed) || (matches(query, launched) && !launchedUsed.getAndSet(true))) {
            var headers = Map.of(
                    "Set-Cookie", cookie + "; Path=/; HttpOnly; SameSite=Lax",
                    "Location", "/",
                    "Referrer-Policy", "no-referrer",
                    "Cache-Control", "no-store");
            LoopbackServer.reply(exchange, 303, headers, new byte[0]);
        } else if (cookies(exchange).anyMatch(given -> matches(given, cookie))) {
            chain.doFilter(exchange);
        } else {
            LoopbackServer.refuseWithAPage(
                    exchange,
                    "Open the whole address that 'bookonce console' printed. Its secret is new each time that it starts.");
        }
    }

    @Override
    public String description() {
        return "Refuses whoever lacks the secret of this run";
    }

    private static Stream<String> cookies(HttpExchange exchange) {
        return exchange.getRequestHeaders().getOrDefault("Cookie", List.of()).stream()
                .flatMap(header -> Stream.of(header.split(";")))
                .map(String::strip);
    }

    private static boolean matches(@Nullable String given, String secret) {
        return given != null && MessageDigest.isEqual(given.getBytes(UTF_8), secret.getBytes(UTF_8));
    }

    private static String secret(String name) {
        return name + "=" + UUID.randomUUID();
    }
}

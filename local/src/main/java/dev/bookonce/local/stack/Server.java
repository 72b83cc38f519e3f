package dev.bookonce.local.stack;

import com.sun.net.httpserver.HttpExchange;
import dev.bookonce.cli.serve.LoopbackServer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** A port of the local stack, which hands on headers as API Gateway does. */
final class Server extends LoopbackServer {
    Server(int port, String option) {
        super(port, option);
    }

    static Map<String, String> headers(HttpExchange exchange) {
        var headers = new HashMap<String, String>();
        exchange.getRequestHeaders()
                .forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), String.join(",", values)));
        return headers;
    }
}

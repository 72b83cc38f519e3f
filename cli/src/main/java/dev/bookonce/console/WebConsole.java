package dev.bookonce.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.bookonce.client.ApiClient;
import dev.bookonce.client.ApiTrouble;
import dev.bookonce.contract.json.InvalidInput;
import java.io.IOException;
import java.security.MessageDigest;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Every page and form, and what they share. It has no authentication: serve it on loopback, behind the guards. */
public final class WebConsole implements HttpHandler {
    private static final int LARGEST_FORM = 1024 * 1024;
    private static final String SHOP = "/shops/(?<shop>[^/]+)";
    private static final String ORDER = SHOP + "/orders/(?<order>[^/]+)";
    private static final String DELIVERY = ORDER + "/deliveries/(?<key>[^/]+)";
    private static final String DOCUMENT = SHOP + "/documents/(?<number>[^/]+)";

    private record PageRoute(Pattern request, Function<Visit, Reply> action) {}

    private final List<PageRoute> routes = new ArrayList<>();
    private final ApiClient api;
    private final Templates templates;

    /** In every form, and unreadable to other sites. The second lock, should a browser not say where a form came from. */
    private final String formToken = UUID.randomUUID().toString();

    public WebConsole(ApiClient api, Clock clock) {
        this.api = api;
        templates = new Templates(Map.of("token", formToken, "target", api.url().getAuthority()));
        add("GET /", Pages::home);
        add("GET /console.css", visit -> Reply.asset("console.css", "text/css; charset=utf-8"));
        add("GET /icon.svg", visit -> Reply.asset("icon.svg", "image/svg+xml"));
        add("GET /shops", Pages::shops);
        add("GET " + SHOP, visit -> Pages.overview(visit, clock.instant()));
        add("GET " + SHOP + "/search", Pages::search);
        add("GET " + SHOP + "/(?<status>held|waiting)", Pages::outstanding);
        add("GET " + SHOP + "/uninvoiced", Pages::uninvoiced);
        add("GET " + SHOP + "/audit", Pages::audit);
        add("GET " + ORDER, Pages::order);
        add("GET " + DELIVERY, Pages::body);
        add("GET " + DOCUMENT, DocumentPages::page);
        add("GET " + DOCUMENT + "/margins.css", DocumentPages::margins);
        add("GET " + DOCUMENT + "/ubl", DocumentPages::ubl);
        add("POST " + SHOP + "/(?<status>held|waiting)/retry", Actions::retryAll);
        add("POST " + SHOP + "/audit", Actions::audit);
        add("POST " + ORDER + "/retry", Actions::retry);
        add("POST " + ORDER + "/resolve", Actions::resolve);
        add("POST " + DOCUMENT + "/details", Actions::editDetails);
        add("POST " + DOCUMENT + "/buyer", Actions::correctBuyer);
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            try {
                answer(exchange).send(exchange, templates);
            } catch (RuntimeException e) {
                // The JDK's server would drop the connection and tell nobody.
                Reply.problem(500, "The console failed: " + e).send(exchange, templates);
            }
        }
    }

    private void add(String request, Function<Visit, Reply> action) {
        routes.add(new PageRoute(Pattern.compile(request), action));
    }

    private Reply answer(HttpExchange exchange) throws IOException {
        String request =
                exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath();
        try {
            for (PageRoute route : routes) {
                Matcher path = route.request().matcher(request);
                if (path.matches()) {
                    return route.action().apply(new Visit(api, path, form(exchange)));
                }
            }
            return Reply.problem(404, "There is no such page.");
        } catch (ApiTrouble trouble) {
            return Reply.problem(trouble.status(), String.valueOf(trouble.getMessage()));
        } catch (InvalidInput invalid) {
            return Reply.problem(400, String.valueOf(invalid.getMessage()));
        }
    }

    private Form form(HttpExchange exchange) throws IOException {
        if (exchange.getRequestMethod().equals("GET")) {
            return Form.parse(requireNonNullElse(exchange.getRequestURI().getRawQuery(), ""));
        }
        byte[] body = exchange.getRequestBody().readNBytes(LARGEST_FORM + 1);
        if (body.length > LARGEST_FORM) {
            throw new ApiTrouble(413, "The form is larger than 1 MB.");
        }
        Form form = Form.parse(new String(body, UTF_8));
        if (!MessageDigest.isEqual(form.get("token").getBytes(UTF_8), formToken.getBytes(UTF_8))) {
            throw new ApiTrouble(
                    403,
                    "This form is from another console, or from before a restart. Go back, reload, and send it again.");
        }
        return form;
    }
}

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
    private static final String MONTH = SHOP + "/months/(?<month>\\d{4}-(?:0[1-9]|1[0-2]))";
    private static final String PAYOUT = SHOP + "/payouts/(?<payout>[^/]+)";
    private static final String DESTINATION = SHOP + "/destinations/(?<name>[^/]+)";
    private static final String DOCUMENT = SHOP + "/documents/(?<number>[^/]+)";

    private record PageRoute(Pattern request, Function<Visit, Reply> action) {}

    private final List<PageRoute> routes = new ArrayList<>();
    private final ApiClient api;
    private final Templates templates;
    private final Clock clock;

    /** In every form, and unreadable to other sites. The second lock, should a browser not say where a form came from. */
    private final String formToken = UUID.randomUUID().toString();

    public WebConsole(ApiClient api, Clock clock) {
        this.api = api;
        templates = new Templates(Map.of("token", formToken, "target", api.url().getAuthority()));
        this.clock = clock;
        add("GET /console.css", visit -> Reply.asset("console.css", "text/css; charset=utf-8"));
        add("GET /icon.svg", visit -> Reply.asset("icon.svg", "image/svg+xml"));

        add("GET /", ShopPages::home);
        add("GET /shops", ShopPages::list);
        add("POST /redrive", ShopPages::redrive);
        add("GET " + SHOP, ShopPages::overview);
        add("GET " + SHOP + "/check", ShopPages::check);
        add("GET " + SHOP + "/audit", ShopPages::audits);
        add("POST " + SHOP + "/audit", ShopPages::startAudit);
        add("GET " + SHOP + "/strays", ShopPages::strays);
        add("GET " + SHOP + "/strays/(?<key>[^/]+)", ShopPages::strayBody);

        add("GET /search", OrderPages::search);
        add("GET " + SHOP + "/orders", OrderPages::list);
        add("GET " + SHOP + "/(?<status>held|waiting)", OrderPages::outstanding);
        add("POST " + SHOP + "/(?<status>held|waiting)/retry", OrderPages::retryAll);
        add("GET " + SHOP + "/uninvoiced", OrderPages::uninvoiced);
        add("GET " + ORDER, OrderPages::one);
        add("GET " + ORDER + "/deliveries/(?<key>[^/]+)", OrderPages::body);
        add("POST " + ORDER + "/retry", OrderPages::retry);
        add("POST " + ORDER + "/resolve", OrderPages::resolve);

        add("GET " + SHOP + "/documents", DocumentPages::list);
        add("GET " + DOCUMENT, DocumentPages::page);
        add("GET " + DOCUMENT + "/margins.css", DocumentPages::margins);
        add("GET " + DOCUMENT + "/ubl", DocumentPages::ubl);
        add("POST " + DOCUMENT + "/details", DocumentForms::editDetails);
        add("POST " + DOCUMENT + "/buyer", DocumentForms::correctBuyer);

        add("GET " + SHOP + "/months", MonthPages::next);
        add("GET " + MONTH, MonthPages::one);
        add("GET " + MONTH + "/files/(?<file>[^/]+)", MonthPages::download);
        add("GET " + MONTH + "/close", MonthPages::beforeClosing);
        add("POST " + MONTH + "/close", MonthPages::close);
        add("POST " + MONTH + "/reopen", MonthPages::reopen);

        add("GET " + SHOP + "/payouts", PayoutPages::list);
        add("GET " + PAYOUT, PayoutPages::one);
        add("POST " + PAYOUT + "/retry", PayoutPages::retry);
        add("POST " + PAYOUT + "/dismiss", PayoutPages::dismiss);

        add("GET " + SHOP + "/destinations", DestinationPages::list);
        add("POST " + DESTINATION + "/resume", DestinationPages::resume);
        add("POST " + DESTINATION + "/skip", DestinationPages::skip);
        add("POST " + DESTINATION + "/rewind", DestinationPages::rewind);
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            try {
                answer(exchange).send(exchange, templates);
            } catch (ApiTrouble trouble) {
                Reply.problem(trouble.status(), String.valueOf(trouble.getMessage()))
                        .send(exchange, templates);
            } catch (InvalidInput invalid) {
                Reply.problem(400, String.valueOf(invalid.getMessage())).send(exchange, templates);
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
        for (PageRoute route : routes) {
            Matcher path = route.request().matcher(request);
            if (path.matches()) {
                return route.action().apply(new Visit(api, path, form(exchange), clock.instant()));
            }
        }
        return Reply.problem(404, "There is no such page.");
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

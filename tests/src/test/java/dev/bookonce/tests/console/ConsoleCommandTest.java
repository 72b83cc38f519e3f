package dev.bookonce.tests.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.cli.serve.LoopbackServer;
import dev.bookonce.cli.serve.SecretGuard;
import dev.bookonce.local.Main;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.tests.cli.OpenShop;
import dev.bookonce.tests.cli.RunningStack;
import dev.bookonce.tests.cli.WithAStack;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code bookonce console} in front of a stack, with no browser. */
@Tag("slow")
class ConsoleCommandTest extends WithAStack {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .cookieHandler(new CookieManager())
            .version(HttpClient.Version.HTTP_1_1)
            .build();
    private static final String SHOP = "/shops/acme.myshopify.com";

    private static Thread command;
    private static URI console;
    private static OpenShop shop;
    private static PracticeOrder order;

    @BeforeAll
    static void serve() {
        shop = stack.open("acme");
        order = shop.held();
        var out = new StringWriter();
        command = new Thread(() -> Main.commandLine()
                .setOut(new PrintWriter(out))
                .execute(
                        "console",
                        "--port=0",
                        "--no-browser",
                        "--url=" + stack.app().apiUrl()));
        command.start();
        RunningStack.await("the console", () -> out.toString().contains("Ctrl-C"));
        console = URI.create(out.toString().replaceAll("(?s).* is at (\\S+).*", "$1"));
        get(console.toString());
    }

    @AfterAll
    static void stop() throws InterruptedException {
        command.interrupt();
        command.join();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /shops                             | 200 | acme.myshopify.com
            SHOP                               | 200 | 1 order held.
            SHOP/held                          | 200 | UNKNOWN
            SHOP/waiting?done=%3Cb%3E          | 200 | No order is waiting.
            SHOP/audit                         | 200 | Audit now
            /search?q=%3Cb%3E                  | 200 | &lt;b&gt;
            SHOP/orders/ORDER                  | 200 | Settle the hold
            SHOP/orders/ORDER                  | 200 | 5.00 below Shopify
            SHOP/documents/INV-000001          | 200 | USD 25.00
            SHOP/documents/%3Cb%3E%3F          | 404 | There is no document &lt;b&gt;?.
            SHOP/orders/1                      | 404 | There is no order 1.
            /shops/other                       | 404 | There is no shop
            /shops/a_b                         | 400 | such as acme.myshopify.com
            /nothing                           | 404 | There is no such page.
            """)
    void everyPageIsRenderedUnderThePolicy(String path, int status, String content) {
        HttpResponse<String> page = get(path.replace("SHOP", SHOP).replace("ORDER", order.id()));

        assertThat(page.statusCode()).isEqualTo(status);
        assertThat(page.body().replace("<a href=\"https://acme.myshopify.com/admin/", ""))
                .contains(content)
                .doesNotContain("<script")
                .doesNotContainPattern("=\"(\\w+:)?//");
        assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("default-src 'none'", "frame-ancestors 'none'");
    }

    @Test
    void theOnlyShopIsTheStartAndARawBodyIsPlainText() {
        assertThat(get("/").headers().firstValue("Location")).contains(SHOP);

        HttpResponse<String> body =
                get(found("href=\"([^\"]*/deliveries/[^\"]*)", get(SHOP + "/orders/" + order.id())));
        assertThat(body.headers().firstValue("Content-Type")).contains("text/plain; charset=utf-8");
        assertThat(body.body()).contains(order.id());
    }

    @Test
    void aFormIsTakenOnlyWithItsTokenAndFromItsOwnPage() throws IOException {
        String token = "token=" + found("name=\"token\" value=\"([^\"]*)", get(SHOP + "/held"));
        String own = "http://" + console.getAuthority();
        String resolve = SHOP + "/orders/" + order.id() + "/resolve";

        assertThat(post(resolve, own, "reason=x&action=book&token=guess")).isEqualTo(403);
        assertThat(post(resolve, "https://other.example", "reason=x&action=book&" + token))
                .isEqualTo(403);
        assertThat(post(resolve, own, "reason=%zz&action=book&" + token)).isEqualTo(400);
        assertThat(BrowserGuardTest.status(console, "GET /shops", "Host: other.example"))
                .isEqualTo(403);
        assertThat(shop.api().status().held()).isEqualTo(1);
        assertThat(post(SHOP + "/held/retry", own, token)).isEqualTo(303);
        assertThat(post(SHOP + "/orders/" + order.id() + "/retry", own, token)).isEqualTo(303);
    }

    @Test
    void withoutTheSecretOfThisRunNothingIsShownOrDone() throws IOException {
        String host = "Host: 127.0.0.1:PORT";

        assertThat(BrowserGuardTest.status(console, "GET " + SHOP, host)).isEqualTo(403);
        assertThat(BrowserGuardTest.status(console, "GET /?secret=", host)).isEqualTo(403);
        assertThat(BrowserGuardTest.status(console, "GET /?secret=guess", host)).isEqualTo(403);
        assertThat(BrowserGuardTest.status(console, "GET /", host + "|Cookie: bookonce-PORT=guess"))
                .isEqualTo(403);
        assertThat(BrowserGuardTest.status(console, "POST " + SHOP + "/audit", host))
                .isEqualTo(403);
    }

    @Test
    void theSecretIsTradedForACookieAndLeavesTheAddress() throws IOException {
        String secret = console.getQuery().replace("secret=", "");

        HttpResponse<String> entry = get(console.toString());

        String cookie = entry.headers().firstValue("Set-Cookie").orElseThrow();
        assertThat(entry.headers().firstValue("Location")).contains("/");
        assertThat(cookie).contains("HttpOnly", "SameSite=Lax").doesNotContain(secret);
        assertThat(get(SHOP).body()).doesNotContain(secret);
        assertThat(BrowserGuardTest.status(
                        console, "GET /shops", "Host: 127.0.0.1:PORT|Cookie: other=1; " + cookie.split(";", -1)[0]))
                .isEqualTo(200);
    }

    @Test
    void theAddressThatOtherUsersCanSeeInPsWorksOnce() throws IOException {
        try (var server = new LoopbackServer(0, "--port")) {
            var guard = new SecretGuard(server.port());
            server.routeLocal("/", exchange -> LoopbackServer.reply(exchange, 200, "The console"), guard);
            server.start();
            URI launched = guard.addressToLaunch();
            String request = "GET /?" + launched.getQuery();

            assertThat(BrowserGuardTest.status(launched, request, "Host: 127.0.0.1"))
                    .isEqualTo(303);
            assertThat(BrowserGuardTest.status(launched, request, "Host: 127.0.0.1"))
                    .isEqualTo(403);
        }
    }

    @Test
    void aBrowserThatOpensThePrintedAddressStaysIn() {
        try (var browser = new Browser()) {
            browser.driver.get(console.toString());
            assertThat(browser.driver.getCurrentUrl()).endsWith(SHOP);

            browser.follow("a[href$='/held']");
            assertThat(browser.text()).contains("UNKNOWN");
        }
    }

    private static String found(String pattern, HttpResponse<String> page) {
        return Pattern.compile(pattern)
                .matcher(page.body())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private static HttpResponse<String> get(String path) {
        return HTTP.sendAsync(HttpRequest.newBuilder(console.resolve(path)).build(), BodyHandlers.ofString())
                .join();
    }

    private static int post(String path, String origin, String form) {
        var request = HttpRequest.newBuilder(console.resolve(path))
                .header("Origin", origin)
                .POST(BodyPublishers.ofString(form));
        return HTTP.sendAsync(request.build(), BodyHandlers.discarding()).join().statusCode();
    }
}

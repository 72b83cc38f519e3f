package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.settings.Platform;
import dev.bookonce.lambda.ApiHandler;
import dev.bookonce.local.store.SqliteTable;
import dev.bookonce.tests.aws.Loopback;
import dev.bookonce.tests.cli.Run;
import dev.bookonce.tests.world.PracticePlatform;
import dev.bookonce.tests.world.ServedApi;
import dev.bookonce.tests.world.World;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Times each route, command and page by which a person works on one shop, on each platform, at two sizes. */
final class EveryWait {
    private static final int USUAL = 300;
    private static final List<String> QUERIES =
            List.of("?from=2026-01-01&to=2026-01-31", "", "?q=INV-000100", "?status=held");
    private static final String MONTH = "--month=" + TradingShop.MONTH;
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static final List<String> COMMANDS = List.of(
            "status",
            "search INV-000100",
            "order INV-000100",
            "uninvoiced",
            "held",
            "waiting",
            "strays",
            "audit",
            "destination list",
            "stock",
            "report " + MONTH,
            "payout list",
            "statement list",
            "privacy",
            "privacy INV-000100",
            "shop list",
            "shop settings",
            "shop check",
            "retry INV-000100",
            "backfill --from=2026-01-01 --dry-run --no-wait");
    private static final List<String> PAGES = List.of(
            "",
            "/check",
            "/audit",
            "/strays",
            "/orders",
            "/held",
            "/waiting",
            "/uninvoiced",
            "/orders/{id}",
            "/documents",
            "/documents/{number}",
            "/months/2026-01",
            "/months/2026-01/close",
            "/statements",
            "/statements/left-over",
            "/statements/uncleared?month=2026-01",
            "/destinations");
    private static final List<String> EXPORTS = List.of(
            "journal",
            "journal --format=hledger",
            "journal --by=day",
            "journal --format=datev --adviser=29098 --client=55003 --dir={new}",
            "journal --format=xero --dir={new}",
            "documents",
            "lines",
            "taxes",
            "tax-return",
            "payments",
            "payouts",
            "payout-transactions",
            "statement-rows",
            "open-items",
            "stock",
            "ubl --dir={new}");

    private final TradingShop shop;
    private final Path scratch;
    private int count;
    private int erased;

    /** In milliseconds, by what was asked. */
    private record Times(Map<String, Double> screens, Map<String, Double> wholeMonths) {}

    private EveryWait(TradingShop shop, Path scratch) {
        this.shop = shop;
        this.scratch = scratch;
    }

    static List<Figure> measure() throws Exception {
        var figures = new ArrayList<Figure>();
        for (PracticePlatform platform : PracticePlatform.values()) {
            try (var scratch = Scratch.create();
                    var table = SqliteTable.open(scratch.path().resolve("table.db"))) {
                var shop = new TradingShop(new World(scratch.path(), table), platform);
                var waits = new EveryWait(shop, scratch.path());
                // The first pass only has the JVM compile, which would flatter the larger size.
                var unused = waits.at(USUAL);
                figures.addAll(figures(Platform.valueOf(platform.name()), waits.at(USUAL), waits.at(10 * USUAL)));
            }
        }
        return figures;
    }

    private static List<Figure> figures(Platform platform, Times usual, Times large) {
        String screen = slowest(large.screens());
        String whole = slowest(large.wholeMonths());
        return List.of(
                Figure.of(
                        platform + ": the slowest of " + large.screens().size() + " screens, " + screen,
                        large.screens().get(screen),
                        "ms"),
                Figure.of(
                                "All of them, against a tenth of the orders",
                                sum(large.screens()) / sum(usual.screens()),
                                "x")
                        .atMost(2),
                Figure.of(
                        "The slowest of " + large.wholeMonths().size() + " that take in the whole month, " + whole,
                        large.wholeMonths().get(whole),
                        "ms"),
                Figure.of(
                                "All of those, against a tenth of the orders",
                                sum(large.wholeMonths()) / sum(usual.wholeMonths()),
                                "x")
                        .atMost(12));
    }

    private Times at(int orders) throws Exception {

        shop.tradeUpTo(orders);

        var times = new Times(new LinkedHashMap<>(), new LinkedHashMap<>());
        try (var api = new ServedApi(shop.world);
                var console = api.console(shop.world.ports().clock())) {
            for (String route : new ApiHandler(shop.world.ports()).routes()) {
                String path = filledIn(
                        route.substring(route.indexOf(' ') + 1).replace("payouts/{id}", "payouts/" + shop.payout));
                // A few need what this shop lacks, such as an Odoo.
                if (route.startsWith("GET /v1/shops")) {
                    Optional<String> served = QUERIES.stream()
                            .map(query -> path + query)
                            .filter(each -> get(each) == 200)
                            .findFirst();
                    if (served.isPresent()) {
                        time(
                                "`" + route.replace("/v1/shops/{domain}", "…") + "`",
                                () -> get(served.get()),
                                times.screens());
                    }
                }
            }
            for (String words : COMMANDS) {
                time("`" + words + "`", () -> run(api, words), times.screens());
            }
            for (String page : PAGES) {
                time("the page `" + page + "`", () -> view(console, page), times.screens());
            }
            for (String what : EXPORTS) {
                time(
                        "`export " + what.replaceAll(" --(adviser|client|dir)=\\S+", "") + "`",
                        () -> run(api, "export " + what + " " + MONTH),
                        times.wholeMonths());
            }
            time("`statement left-over`", () -> run(api, "statement left-over"), times.wholeMonths());
            time("`statement uncleared`", () -> run(api, "statement uncleared " + MONTH), times.wholeMonths());
            time(
                    "`report` of a quarter",
                    () -> run(api, "report --from=2026-01-01 --to=2026-03-31"),
                    times.wholeMonths());
            time(
                    "the page for DATEV",
                    () -> view(
                            console,
                            "/months/2026-01/datev?adviser=29098&client=55003&fiscal-year-start=01-01&account-length=4"),
                    times.wholeMonths());
            time("`shop archive`", () -> run(api, "shop archive {domain} --output={new}"), times.wholeMonths());
        }
        timeChanges(times);
        return times;
    }

    /** The day of the trade is closed and reopened, so that the next size can go on in the same month. */
    private void timeChanges(Times times) throws Exception {
        change("PATCH", "/documents/{number}", "{\"details\": {\"note\": \"Note {count}\"}}", times);
        change("PATCH", "/settings", "{\"seller\": {\"phone\": \"+49 30 {count}\"}}", times);
        time(
                "an erasure",
                () -> shop.books
                        .call("DELETE", "/orders/" + shop.orders.get(erased++).id() + "/personal-data", "")
                        .ok(),
                times.screens());
        change("POST", "/periods/look", "", times);
        LocalDate day = LocalDate.ofInstant(shop.world.ports().now(), ZoneOffset.UTC);
        shop.world.pass(Duration.ofDays(1));
        time(
                "closing and reopening",
                () -> {
                    shop.books
                            .call("POST", "/periods", "{\"closedThrough\": \"" + day + "\", \"force\": true}")
                            .ok();
                    shop.books
                            .call(
                                    "POST",
                                    "/periods/reopen",
                                    "{\"closedThrough\": \"2025-12-31\", \"reason\": \"To go on\"}")
                            .ok();
                },
                times.wholeMonths());
    }

    private void change(String method, String path, String body, Times times) throws Exception {
        time(
                "`" + method + " …" + path + "`",
                () -> shop.books.call(method, filledIn(path), filledIn(body)).ok(),
                times.screens());
    }

    private int get(String path) {
        return shop.world.lambdas().api("GET", path, Map.of(), "").status();
    }

    private void run(ServedApi api, String words) {
        Run run = Run.at(api.url(), filledIn(words).split(" "));
        assertThat(run.exitCode()).as("%s: %s", words, run.err()).isIn(0, 3);
    }

    private void view(Loopback console, String page) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(console.url().resolve(filledIn("/shops/{domain}" + page)))
                .build();
        assertThat(HTTP.send(request, HttpResponse.BodyHandlers.discarding()).statusCode())
                .as(page)
                .isEqualTo(200);
    }

    private String filledIn(String text) {
        return text.replace("{domain}", shop.books.domain())
                .replace("{id}", shop.orders.get(99).id())
                .replace("{number}", "INV-000100")
                .replace("{count}", Integer.toString(count))
                .replace("{new}", scratch.resolve("new" + count++).toString());
    }

    private static void time(String what, Timing.Work work, Map<String, Double> times) throws Exception {
        times.put(what, Timing.medians(1, 5, () -> Timing.of(work))[0] / 1000);
    }

    private static String slowest(Map<String, Double> times) {
        return Collections.max(times.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static double sum(Map<String, Double> times) {
        return times.values().stream().mapToDouble(Double::doubleValue).sum();
    }
}

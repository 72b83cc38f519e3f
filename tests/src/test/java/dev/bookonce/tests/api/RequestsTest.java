package dev.bookonce.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.tests.world.ApiReply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RequestsTest extends InABusyShop {
    /** The field that is named, the method, the path below the shop's, and the query or body. */
    private static final String INVALID = """
            after GET /feed ?after=-1
            after GET /feed ?after=99999999999999999999
            afer GET /feed ?afer=5
            limit GET /feed ?limit=0
            limit GET /stock ?limit=ten
            from GET /entries ?to=2026-01-31
            from GET /entries ?from=2026-02-30&to=2026-03-01
            to GET /entries ?from=2026-02-01&to=2026-01-31
            to GET /entries ?from=2026-01-01&to=+999999999-12-31
            status GET /orders ?status=booked
            q GET /search ?q=
            body PATCH /documents/{number} {}
            body PATCH /documents/{number} {"details": {"note": "a"}, "buyer": {"name": "b"}}
            body PATCH /documents/{number} {"details": {"note": "a", "note": "b"}}
            details PATCH /documents/{number} {"details": {}}
            details.note PATCH /documents/{number} {"details": {"note": 7}}
            details.total PATCH /documents/{number} {"details": {"total": "1.00"}}
            details.shippingAddress.zip PATCH /documents/{number} {"details": {"shippingAddress": {"zip": []}}}
            buyer PATCH /documents/CN-000001 {"buyer": {"name": "Bo"}}
            buyer.country PATCH /documents/{number} {"buyer": {"country": "Germany"}}
            reason POST /orders/{id}/resolve {"reason": " "}
            action POST /orders/{id}/resolve {"reason": "Fine", "action": "guess"}
            status POST /retries {}
            after POST /retries {"status": "held", "after": "x"}
            orderId POST /strays/{key}/replay {"orderId": 7}
            from POST /backfill {"from": "yesterday"}
            from POST /backfill {"from": "2030-01-01"}
            dryRun POST /backfill {"from": "2026-01-01", "dryRun": "yes"}
            dismiss POST /audits {"dismiss": 1}
            seq POST /destinations/erp/skip {"seq": 9999}
            seq POST /destinations/erp/skip {"seq": 1.5}
            to POST /destinations/erp/rewind {}
            body POST /secrets {}
            webhookSecret POST /secrets {"webhookSecret": ""}
            accessToken POST /secrets {"accessToken": "with space"}
            """;

    @Test
    void anInvalidRequestNamesTheFieldAndChangesNothing() {
        int effects = effects();
        INVALID.lines()
                .map(line -> line.split(" ", 3))
                .forEach(parts -> assertRefused(parts[0], example(parts[1] + " " + SHOP + parts[2])));
        assertRefused(
                "domain",
                example("PUT " + SHOP
                        + " {\"domain\": \"other\", \"webhookSecrets\": [\"s\"], \"accessToken\": \"t\"}"));
        assertRefused("domain", example("GET /v1/shops/example_com"));
        assertRefused("after", example("GET " + SHOP + "/strays ?after=" + "x".repeat(2000)));

        assertThat(effects()).isEqualTo(effects);
    }

    @Test
    void everyRouteThatWritesRefusesAMisspeltKeyBrokenJsonAndAnOversizedBodyOrKey() {
        int effects = effects();
        for (Example example : examples().stream().filter(Example::writes).toList()) {
            assertRefused("misspelt", example.with("", "{\"misspelt\": 1}"));
            assertRefused("body", example.with("", "{\"accessToken\": shpat_secret"));
            assertThat(send(example.with("", "[]")).status()).isEqualTo(400);
            int tooLong = example.route().endsWith("/statements") ? 2_100_000 : 70_000;
            assertThat(send(example.with("", " ".repeat(tooLong))).status()).isEqualTo(413);
            assertThat(send(example, Map.of("Idempotency-Key", "k".repeat(256)))
                            .json()
                            .path("field")
                            .asString())
                    .isEqualTo("Idempotency-Key");
        }

        assertThat(effects()).isEqualTo(effects);
    }

    @Test
    void whatDoesNotExistIs404AndAnotherMethod405() {
        int effects = effects();
        for (Example example : examples()) {
            for (String name : List.of("{domain}", "{number}", "{name}", "{key}", "{id}")) {
                if (example.route().contains(name) && !example.route().startsWith("PUT")) {
                    var missing =
                            new Example(example.route().replace(name, "nothing"), example.query(), example.body());
                    assertThat(send(missing).status()).as(missing.route()).isEqualTo(404);
                }
            }
        }

        assertThat(books.call("GET", "/nothing", "").status()).isEqualTo(404);
        assertThat(books.call("DELETE", "/feed", "").status()).isEqualTo(405);
        assertThat(effects()).isEqualTo(effects);
    }

    @Test
    void everyListGivesTheSameItemsOneAtATimeAsAllAtOnce() {
        List<Example> lists = examples().stream()
                .filter(example ->
                        !example.writes() && !example.route().matches(".*/(body|ubl|backfill|destinations|search)"))
                .filter(example -> send(example).ok().has("items"))
                .toList();
        assertThat(lists).hasSize(27);

        for (Example list : lists) {
            var items = new ArrayList<JsonNode>();
            String after = "";
            for (int pages = 0; after != null && pages < 200; pages++) {
                JsonNode page = send(list.with("limit=1&after=" + after + "&" + list.query(), ""))
                        .ok();
                // The journal counts feed entries, and a payout posts on several days.
                assertThat(page.path("items").size())
                        .isLessThanOrEqualTo(list.route().endsWith("journal") ? 3 : 1);
                page.path("items").forEach(items::add);
                after = page.path("next").stringValue(null);
            }
            assertThat(items)
                    .as(list.route())
                    .hasSizeGreaterThan(1)
                    .containsExactlyElementsOf(send(list).ok().path("items"));
        }
    }

    private void assertRefused(String field, Example request) {
        ApiReply reply = send(request);
        assertThat(reply.status() + " " + reply.json().path("field").asString(""))
                .as("%s", request)
                .isEqualTo("400 " + field);
        assertThat(reply.body()).doesNotContain("shpat_secret");
    }
}

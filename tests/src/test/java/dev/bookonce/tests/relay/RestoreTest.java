package dev.bookonce.tests.relay;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.InAWorld;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What docs/restoring.md asks of a receiver, and why, against a receiver that deduplicates on the id. */
class RestoreTest extends InAWorld {
    private final Map<String, JsonNode> applied = new LinkedHashMap<>();
    private final Map<String, String> orderOfNumber = new HashMap<>();
    private final List<String> usedTwice = new ArrayList<>();
    private final Erp plain = new Erp();
    private PracticeOrder shipped;

    @BeforeEach
    void loseAnHourOfTrade() {
        world.ports().http().serve("plain.example", plain);
        world.ports().http().serve("erp.example", this::apply);
        configure(this::addDestinations);
        var early = shop.place(item("MUG", 2, "10.00")).pay();
        world.sweep();
        world.storage().backUp();

        world.pass(Duration.ofHours(1));
        var late = shop.place(item("HAT", 1, "5.00"));
        shipped = shop.place(item("CAP", 3, "20.00")).pay();
        work();
        late.pay();
        shipped.fulfil("CAP", 1);
        work();
        early.refund("MUG", 1);
        shipped.note("Ring twice");
        work();

        world.storage().restore();
        world.restart();
    }

    @Test
    void afterTheStepsTheReceiverEqualsTheBooksAndNoNumberIsUsedTwice() {
        int head = books.get("").path("head").asInt();
        configure(settings -> {
            addDestinations(settings);
            settings.putObject("invoiceSeries").put("first", 100);
            settings.putObject("creditNoteSeries").put("first", 100);
        });
        applied.values().removeIf(entry -> entry.path("seq").asInt() > head);
        int hadBefore = plain.pushed().size();
        for (int seq = 1; seq <= head; seq++) {
            books.call("POST", "/destinations/plain/skip", "{\"seq\": " + seq + "}")
                    .ok();
        }
        books.call("POST", "/backfill", "{\"from\": \"2026-01-15T12:00:00Z\"}").ok();
        work();
        shipped.fulfil();
        work();
        books.call("POST", "/audits", "").ok();
        work();

        assertThat(usedTwice).isEmpty();
        assertThat(applied.values()).containsExactlyElementsOf(books.feed());
        assertThat(plain.pushed().stream().skip(hadBefore))
                .isEqualTo(
                        IntStream.rangeClosed(head + 1, applied.size()).boxed().toList());
        assertThat(books.documents())
                .containsExactlyInAnyOrder(
                        "INV-000001 20.00", "CN-000100 10.00", "INV-000100 5.00", "INV-000101 60.00");
        assertThat(books.stock()).containsExactly("CAP 0 -3", "HAT 1 0", "MUG 1 0");
        assertThat(books.get("/backfill").path("state").asString()).isEqualTo("complete");
        assertThat(books.get("/audits").at("/items/0/findings"))
                .map(finding -> finding.path("cause").asString())
                .containsExactly("The series jumps from 1 to INV-000100, since its first number was raised.");
    }

    @Test
    void withoutTheStepsANumberIsUsedTwiceAndTheReceiverMissesAStockMove() {
        work();
        shipped.fulfil();
        work();

        assertThat(usedTwice).contains("INV-000002");
        assertThat(applied.values().stream()
                        .flatMap(entry -> entry.at("/data/moves").valueStream())
                        .mapToInt(move -> move.path("onHand").asInt())
                        .sum())
                .isEqualTo(-1);
    }

    private void addDestinations(ObjectNode settings) {
        Erp.addTo(settings, "erp", "https://erp.example/in").put("idempotent", true);
        Erp.addTo(settings, "plain", "https://plain.example/in");
    }

    private void work() {
        world.sweep();
        world.relay();
    }

    private Http.Result apply(Http.Request push) {
        JsonNode entry = Json.MAPPER.readTree(push.body());
        applied.putIfAbsent(entry.path("id").asString(), entry);
        String order = entry.path("orderId").asString();
        entry.at("/data/number")
                .stringValueOpt()
                .filter(number ->
                        !orderOfNumber.computeIfAbsent(number, first -> order).equals(order))
                .ifPresent(usedTwice::add);
        return Erp.status(200);
    }
}

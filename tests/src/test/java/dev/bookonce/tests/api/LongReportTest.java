package dev.bookonce.tests.api;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.tests.world.InAWorld;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LongReportTest extends InAWorld {
    private static final String JANUARY = "/report?from=2026-01-01&to=2026-01-31";

    @Test
    void aReportThatTakesSeveralRequestsEqualsOneThatTookOne() {
        IntStream.range(0, 350)
                .forEach(i ->
                        shop.place(item("MUG", 2, "10.00").taxed("VAT", "0.19")).pay());
        loseWebhooks();
        world.sweep();
        JsonNode atOnce = books.get(JANUARY).path("report");

        world.ports().table().afterEachQuery(() -> world.pass(Duration.ofSeconds(9)));
        JsonNode first = books.get(JANUARY);

        assertThat(first.hasNonNull("report")).isFalse();
        assertThat(books.get(JANUARY + "&after=" + first.path("next").asString())
                        .path("report"))
                .isEqualTo(atOnce);
        assertThat(atOnce.at("/overall/0/total").asString()).isEqualTo("8330.00");
        assertThat(books.call(
                                "GET",
                                "/report?from=2026-01-01&to=2026-01-30&after="
                                        + first.path("next").asString(),
                                "")
                        .status())
                .isEqualTo(400);
    }
}

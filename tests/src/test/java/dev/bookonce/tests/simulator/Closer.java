package dev.bookonce.tests.simulator;

import dev.bookonce.client.Resource;
import dev.bookonce.tests.simulator.oracle.ShopOracle;
import dev.bookonce.tests.simulator.oracle.Violation;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The person who closes one shop's books through yesterday while its workers are busy, and keeps a copy of what they said. */
final class Closer {
    private static final String SINCE = "?from=2025-12-01&to=";

    private static final int MOST_TRIES = 4;

    private final ShopApi api;
    private final ZoneId zone;
    private final Stage stage;
    private LocalDate closedThrough;
    private List<JsonNode> copy;

    Closer(ShopApi api, ZoneId zone, Stage stage) {
        this.api = api;
        this.zone = zone;
        this.stage = stage;
    }

    void close() {
        stage.scheduler.pause(Duration.ofMinutes(2)
                .plus(stage.dice.upTo(
                        stage.dice.oneOf(List.of(Duration.ofSeconds(5), Duration.ofMinutes(8), Duration.ofDays(1))))));
        LocalDate yesterday = LocalDate.ofInstant(stage.now(), zone).minusDays(1);
        if (!closes(yesterday, stage.dice.percent(50))) {
            return;
        }
        if (stage.dice.percent(20)) {
            stage.scheduler.pause(stage.dice.upTo(Duration.ofMinutes(5)));
            api.insist(
                    "POST",
                    "/periods/reopen",
                    Map.of(),
                    Map.of("closedThrough", yesterday.minusDays(1), "reason", "Too soon"));
        } else {
            closedThrough = yesterday;
            copy = books(yesterday);
        }
    }

    /** One who does not force it asks again a few times, since each refusal has the shop looked at. */
    private boolean closes(LocalDate day, boolean force) {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            if (api.ask("POST", "/periods", Map.of("closedThrough", day, "force", force))
                            .status()
                    == 200) {
                return true;
            }
            stage.scheduler.pause(stage.dice.upTo(Duration.ofMinutes(12)));
        }
        return false;
    }

    /** For books that are at rest. */
    void check(ShopOracle oracle) {
        if (closedThrough != null && !copy.equals(books(closedThrough))) {
            throw new Violation(
                    Violation.Kind.CLOSED_PERIOD_CHANGED,
                    "The books through " + closedThrough + " were " + copy + ", and are " + books(closedThrough));
        }
        List<JsonNode> all = books(LocalDate.of(2026, 12, 31));
        oracle.months.checkJournal(all.subList(1, all.size()), all.get(0));
        oracle.checkAdjustmentTax(all.get(0));
    }

    /** The report, and then the journal. */
    private List<JsonNode> books(LocalDate through) {
        return Stream.concat(
                        pages("/report" + SINCE + through)
                                .map(page -> page.path("report"))
                                .filter(JsonNode::isObject),
                        pages("/journal" + SINCE + through)
                                .flatMap(page -> page.path("items").valueStream()))
                .toList();
    }

    private Stream<JsonNode> pages(String path) {
        return Resource.pages(
                after -> api.insist("GET", path + (after == null ? "" : "&after=" + after), Map.of(), null),
                page -> page.path("next").stringValue(null));
    }
}

package dev.bookonce.tests.reconcile;

import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.runtime.Metric;
import dev.bookonce.tests.world.OnShopify;
import java.time.Duration;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Runs audits on request, and reads their reports. */
abstract class InAnAuditedShop extends OnShopify {
    JsonNode audit() {
        return audit("");
    }

    JsonNode audit(String request) {
        world.pass(Duration.ofSeconds(1));
        books.call("POST", "/audits", request).ok();
        world.runJobs();
        world.process();
        if (books.get("/audits").hasNonNull("underWay")) {
            world.sweep();
        }
        assertThat(books.get("/audits").hasNonNull("underWay")).isFalse();
        return books.get("/audits").at("/items/0");
    }

    static List<String> faults(JsonNode report) {
        return report.path("findings")
                .valueStream()
                .filter(finding -> !finding.path("kind").asString().matches("note|deferred"))
                .map(finding -> fields(finding, "kind", "orderName"))
                .toList();
    }

    long lastGauge() {
        List<JsonNode> runs = world.logged("reconcile.finished");
        return runs.get(runs.size() - 1).path(Metric.AUDIT_FINDINGS.title()).asLong();
    }
}

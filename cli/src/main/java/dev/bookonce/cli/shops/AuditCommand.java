package dev.bookonce.cli.shops;

import static dev.bookonce.support.Words.count;
import static dev.bookonce.support.Words.label;
import static dev.bookonce.support.Words.text;
import static dev.bookonce.support.Words.time;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.client.Resource;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** {@code bookonce audit}. */
@Command(name = "audit", description = "Show what the last audit found, or run one now.")
public final class AuditCommand extends OneShopCommand {
    @Option(names = "--run", description = "Start an audit, and wait for its report.")
    boolean now;

    @Option(
            names = "--dismiss",
            description = "As --run, without the last report's faults: they have been put right in the ERP.")
    boolean dismiss;

    @Mixin
    Format format = new Format();

    @Override
    protected void run() {
        Resource audits = shop().at("audits");
        if (now || dismiss) {
            audits.post(Map.of("dismiss", dismiss));
            new Watch(shop()).until(audits::get, page -> !page.hasNonNull("underWay"));
        }
        JsonNode report = audits.with("limit", 1)
                .items()
                .findFirst()
                .orElseThrow(() -> new Trouble("No audit has finished yet. Run one with: bookonce audit --run"));
        format.show(report, screen -> print(report, screen));
        if (report.path("faults").asLong() > 0 || report.path("unchecked").asLong() > 0) {
            needsAPerson();
        }
    }

    private static void print(JsonNode report, Screen screen) {
        screen.line("The audit of " + time(report, "startedAt") + " UTC checked "
                + count(report.path("orders").asLong(), "order") + " and found "
                + count(report.path("faults").asLong(), "fault") + ".");
        if (report.path("unchecked").asLong() > 0) {
            screen.line("It could not check " + count(report.path("unchecked").asLong(), "order") + ".");
        }
        if (report.path("deferred").asLong() > 0) {
            screen.line(
                    "It left " + count(report.path("deferred").asLong(), "unfinished order") + " to the next audit.");
        }
        if (!report.path("findings").isEmpty()) {
            screen.blank();
            screen.table(
                    "KIND, ORDER, ID, CAUSE",
                    report.path("findings")
                            .valueStream()
                            .map(finding -> List.of(
                                    label(finding, "kind"),
                                    text(finding, "orderName"),
                                    text(finding, "orderId"),
                                    text(finding, "cause"))));
        }
        if (report.path("unlisted").asLong() > 0) {
            screen.line("And " + text(report, "unlisted") + " more.");
        }
    }
}

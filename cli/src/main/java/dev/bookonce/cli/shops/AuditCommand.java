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
import dev.bookonce.contract.api.AuditPage;
import dev.bookonce.contract.api.AuditReport;
import dev.bookonce.contract.api.Requests;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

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
            audits.post(new Requests.StartAudit(dismiss), AuditReport.class);
            new Watch(shop()).until(() -> audits.get(AuditPage.class), page -> page.underWay() == null);
        }
        AuditReport report = audits.with("limit", 1)
                .items(AuditReport.class)
                .findFirst()
                .orElseThrow(
                        () -> new Trouble("No audit has finished yet. Run one with: " + shop().command("audit --run")));
        format.show(report, screen -> print(report, screen));
        if (report.faults() > 0 || report.unchecked() > 0) {
            needsAPerson();
        }
    }

    private static void print(AuditReport report, Screen screen) {
        screen.line("The audit of " + time(report.startedAt()) + " UTC checked "
                + count(report.orders(), "order") + " and found "
                + count(report.faults(), "fault") + ".");
        if (report.unchecked() > 0) {
            screen.line("It could not check " + report.uncheckedInWords() + ".");
        }
        if (report.deferred() > 0) {
            screen.line("It left " + count(report.deferred(), "unfinished order") + " to the next audit.");
        }
        if (!report.findings().isEmpty()) {
            screen.blank();
            screen.table(
                    "KIND, ORDER, ID, CAUSE",
                    report.findings().stream()
                            .map(finding -> List.of(
                                    label(finding.kind()),
                                    text(finding.orderName()),
                                    text(finding.orderId()),
                                    finding.cause())));
        }
        if (report.unlisted() > 0) {
            screen.line("And " + report.unlisted() + " more.");
        }
    }
}

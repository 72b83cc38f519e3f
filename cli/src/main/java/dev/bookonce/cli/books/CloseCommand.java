package dev.bookonce.cli.books;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.api.Periods;
import dev.bookonce.contract.api.Requests;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code bookonce close}. */
@Command(
        name = "close",
        description =
                "Show a month's report and close the books through its end. What comes late is then dated on the first open day.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class CloseCommand extends OneShopCommand {
    @Parameters(paramLabel = "MONTH", description = "Such as 2026-01.")
    YearMonth month;

    @Option(
            names = "--force",
            description = "Close although something is unfinished, or a balance differs from its list.")
    boolean force;

    @Mixin
    Format format = new Format();

    record Outcome(boolean closed, MonthReport report) {}

    @Override
    protected void run() {
        LocalDate end = month.atEndOfMonth();
        Periods before = shop().periods();
        boolean wasClosed = before.isClosed(end);
        if (!wasClosed && !before.isOver(end)) {
            throw new Trouble(month + " is not over yet in the shop's time zone, so it was not closed.");
        }
        MonthReport report = report();
        Optional<String> obstacle = wasClosed || force ? Optional.empty() : report.obstacleToClosing();
        if (obstacle.isPresent()) {
            show(
                    new Outcome(false, report),
                    month + " was not closed: " + obstacle.get() + ". Put that right, or close with --force.");
            needsAPerson();
            return;
        }
        Periods periods = shop().at("periods").post(new Requests.Closing(end, force), Periods.class);
        // An entry can land between the first report and the closing, and it is the closed figures that count.
        MonthReport closed = wasClosed ? report : report();
        show(
                new Outcome(true, closed),
                "The books " + (wasClosed ? "were already" : "are now") + " closed through " + periods.closedThrough()
                        + ".");
        if (!closed.balances().agree()) {
            needsAPerson();
        }
    }

    private MonthReport report() {
        return shop().report(month.atDay(1), month.atEndOfMonth());
    }

    private void show(Outcome outcome, String verdict) {
        format.show(outcome, screen -> {
            ReportPrinter.print(outcome.report(), outcome.closed(), shop(), screen);
            screen.line(verdict);
        });
    }
}

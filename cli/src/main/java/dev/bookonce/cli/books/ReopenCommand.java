package dev.bookonce.cli.books;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.contract.api.Periods;
import dev.bookonce.contract.api.Requests;
import java.time.YearMonth;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code bookonce reopen}. */
@Command(
        name = "reopen",
        description = "Reopen a month, and all later ones. What was dated forward meanwhile stays where it is.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class ReopenCommand extends OneShopCommand {
    @Parameters(paramLabel = "MONTH", description = "Such as 2026-01.")
    YearMonth month;

    @Option(
            names = "--reason",
            required = true,
            paramLabel = "TEXT",
            description = "Why. It goes into the feed and is never erased, so keep personal data out.")
    String reason;

    @Mixin
    Format format = new Format();

    @Override
    protected void run() {
        boolean wasClosed = shop().periods().isClosed(month.atDay(1));
        Periods periods = shop().at("periods", "reopen")
                .post(new Requests.Reopening(month.atDay(1).minusDays(1), reason), Periods.class);
        format.say(
                periods,
                wasClosed
                        ? "The books are open again from " + month.atDay(1) + "."
                        : month + " is not closed, so nothing changed.");
    }
}

package dev.bookonce.cli.shops;

import static dev.bookonce.support.Words.count;
import static dev.bookonce.support.Words.label;
import static dev.bookonce.support.Words.time;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.ProgressBar;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.client.Resource;
import dev.bookonce.contract.api.BackfillView;
import dev.bookonce.contract.api.Requests;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code bookonce backfill}. */
@Command(name = "backfill", description = "Book all that happened since a date, and account for every order.")
public final class BackfillCommand extends OneShopCommand {

    @Option(
            names = "--from",
            paramLabel = "DATE",
            description =
                    "A date in the shop's zone, or a time with its offset. Without it, follow the last back-fill.")
    @Nullable
    String from;

    @Option(names = "--dry-run", description = "Count the orders, and book nothing.")
    boolean dryRun;

    @Option(names = "--no-wait", description = "Do not wait for it to end.")
    boolean noWait;

    @Mixin
    Format format = new Format();

    @Override
    protected void run() {
        if (from == null && dryRun) {
            throw misuse("--dry-run needs --from");
        }
        Resource backfill = shop().at("backfill");
        BackfillView started = from == null
                ? backfill.get(BackfillView.class)
                : backfill.post(new Requests.StartBackfill(from, dryRun), BackfillView.class);
        BackfillView last = noWait ? started : follow(backfill);
        format.show(last, screen -> print(last, screen));
        if (last.state() == BackfillView.State.INCOMPLETE) {
            needsAPerson();
        }
    }

    /** The bar goes to standard error, so that it stays out of what a script reads. */
    private BackfillView follow(Resource backfill) {
        try (var bar = new ProgressBar(spec.commandLine().getErr())) {
            return new Watch(shop()).until(() -> backfill.get(BackfillView.class), now -> {
                if (now.expected() != null) {
                    bar.show(
                            now.counts().listed()
                                    - (now.dryRun() ? 0 : now.counts().unread()),
                            now.expected(),
                            "pass " + now.passes());
                }
                return now.state() != BackfillView.State.RUNNING;
            });
        }
    }

    private void print(BackfillView backfill, Screen screen) {
        BackfillView.Counts counts = backfill.counts();
        screen.line("The " + (backfill.dryRun() ? "dry run" : "back-fill") + " from " + time(backfill.from())
                + " UTC is " + label(backfill.state()) + ".");
        if (backfill.expected() != null) {
            screen.line(shop().status().platform() + " counts " + count(backfill.expected(), "order") + ": "
                    + counts.booked() + " booked, "
                    + counts.waiting() + " waiting, " + counts.held() + " held, " + counts.skipped() + " skipped, "
                    + counts.unread() + (backfill.dryRun() ? " that a back-fill would read." : " unread."));
        }
        if (backfill.problem() != null) {
            screen.line(backfill.problem());
        }
    }
}

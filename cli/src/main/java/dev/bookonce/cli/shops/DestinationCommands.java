package dev.bookonce.cli.shops;

import static dev.bookonce.support.Words.label;
import static dev.bookonce.support.Words.text;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.contract.api.CheckReport;
import dev.bookonce.contract.api.DestinationView;
import dev.bookonce.contract.api.PushView;
import dev.bookonce.contract.api.Rehearsal;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.support.Words;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * {@code bookonce destination}. Entries are named by their position in the feed, so a repeated command does not move a
 * destination twice.
 */
@Command(
        name = "destination",
        description = "List the feed's receivers, and check, resume, skip or rewind one.",
        subcommands = {
            DestinationCommands.Listing.class,
            DestinationCommands.Check.class,
            DestinationCommands.Resume.class,
            DestinationCommands.Skip.class,
            DestinationCommands.Rewind.class
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class DestinationCommands {
    private static final String HEADINGS = "NAME, STATE, POSITION, BEHIND, REVISION, LAST PUSH, TROUBLE";

    private DestinationCommands() {}

    @Command(name = "list", description = "Show where each destination stands.")
    static final class Listing extends OneShopCommand {
        @Mixin
        Format format = new Format();

        @Override
        protected void run() {
            List<DestinationView> destinations =
                    shop().at("destinations").items(DestinationView.class).toList();
            format.show(destinations, screen -> {
                screen.table(HEADINGS, destinations.stream().map(DestinationCommands::row));
                destinations.forEach(destination -> printChoices(destination, screen));
            });
            if (destinations.stream().anyMatch(destination -> destination.reason() != null)) {
                needsAPerson();
            }
        }

        private void printChoices(DestinationView destination, Screen screen) {
            DestinationView.Entry entry = destination.stuckAt();
            if (entry != null) {
                screen.blank();
                screen.line("Next for " + destination.name() + ": " + entry.title() + "."
                        + (destination.retryAt() == null
                                ? ""
                                : " The next try is at " + Words.time(destination.retryAt()) + " UTC."));
                String seen = destination.name() + " " + entry.seq() + " --revision " + destination.revision();
                screen.field("To send it now", shop().command("destination resume " + seen));
                screen.field("To pass over it", shop().command("destination skip " + seen));
            }
        }
    }

    @Command(
            name = "check",
            description = "Try an ERP's address, key, rights and mappings, and list what BookOnce has created there.")
    static final class Check extends OneShopCommand {
        @Parameters(paramLabel = "NAME", description = "The destination, as its settings name it.")
        String name;

        @Option(names = "--dry-run", description = "Also show what the next entries would create.")
        boolean dryRun;

        @Mixin
        Format format = new Format();

        record Outcome(
                @JsonUnwrapped CheckReport report,

                @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
                Rehearsal dryRun) {}

        @Override
        protected void run() {
            CheckReport report = shop().at("destinations", name, "check").get(CheckReport.class);
            Rehearsal rehearsal =
                    dryRun ? shop().at("destinations", name, "rehearsal").get(Rehearsal.class) : null;
            format.show(new Outcome(report, rehearsal), screen -> {
                CheckTable.print(report, screen);
                if (rehearsal != null) {
                    print(rehearsal, screen);
                }
            });
            if (!report.ok() || (rehearsal != null && rehearsal.problem() != null)) {
                needsAPerson();
            }
        }

        private static void print(Rehearsal rehearsal, Screen screen) {
            screen.blank();
            List<Long> entries = rehearsal.entries();
            if (entries.isEmpty()) {
                screen.line("No entry is next to be sent.");
                return;
            }
            String next = "Entries " + entries.get(0) + " to " + entries.get(entries.size() - 1);
            screen.line(
                    rehearsal.problem() != null
                            ? next + " would not all be booked. " + rehearsal.problem()
                            : next + " would create" + (rehearsal.records().isEmpty() ? " nothing." : ":"));
            rehearsal.records().forEach(record -> screen.line("  " + record));
        }
    }

    abstract static class Move extends OneShopCommand {
        @Parameters(index = "0", paramLabel = "NAME", description = "The destination, as its settings name it.")
        String name;

        @Mixin
        Format format = new Format();

        @Option(
                names = "--revision",
                paramLabel = "N",
                description =
                        "The one that 'destination list' gave. The move is refused if the destination has stopped or been moved since.")
        @Nullable
        Long revision;

        final void move(Record how) {
            move(how, "");
        }

        final void move(Record how, String remark) {
            DestinationView moved = shop().at("destinations", name, spec.name()).post(how, DestinationView.class);
            format.show(moved, screen -> {
                screen.table(HEADINGS, Stream.of(row(moved)));
                if (!remark.isEmpty()) {
                    screen.line(remark);
                }
            });
        }
    }

    @Command(
            name = "resume",
            description = "Send the next entry now. If it was in doubt, first make sure that it did not arrive.")
    static final class Resume extends Move {
        @Parameters(
                index = "1",
                arity = "0..1",
                paramLabel = "SEQ",
                description = "That entry. It must be named if it is in doubt.")
        @Nullable
        Long seq;

        @Override
        protected void run() {
            move(new Requests.Resume(seq, revision));
        }
    }

    @Command(name = "skip", description = "Pass over the next entry, which the receiver has or must not get.")
    static final class Skip extends Move {
        @Parameters(index = "1", paramLabel = "SEQ", description = "That entry: the destination's position plus one.")
        long seq;

        @Override
        protected void run() {
            boolean passed = shop().at("destinations")
                    .items(DestinationView.class)
                    .anyMatch(each -> each.name().equals(name) && each.position() >= seq);
            move(
                    new Requests.Skip(seq, revision),
                    passed ? "Entry " + seq + " had been skipped already, so nothing changed." : "");
        }
    }

    @Command(name = "rewind", description = "Send entries again. A receiver with no idempotency will book them twice.")
    static final class Rewind extends Move {
        @Parameters(index = "1", paramLabel = "TO", description = "The last entry not to send again; 0 sends them all.")
        long seq;

        @Override
        protected void run() {
            move(new Requests.Rewind(seq, revision));
        }
    }

    private static List<String> row(DestinationView destination) {
        PushView push = destination.lastPush();
        return List.of(
                destination.name(),
                label(destination.state()),
                text(destination.position()),
                text(destination.behind()),
                text(destination.revision()),
                push == null ? "" : push.inWords(),
                destination.troubleInWords());
    }
}

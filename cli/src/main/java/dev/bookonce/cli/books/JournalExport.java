package dev.bookonce.cli.books;

import dev.bookonce.cli.base.Screen;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.client.ShopClient;
import dev.bookonce.contract.api.JournalEntry;
import dev.bookonce.support.Words;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of {@code export journal}, and what it does with them. */
@SuppressWarnings("NullAway.Init") // picocli sets the field
final class JournalExport {
    enum Grouping {
        ENTRY,
        DAY
    }

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--format",
            paramLabel = "NAME",
            description = "For journal: csv (the default), hledger, xero or quickbooks.")
    JournalFormat format = JournalFormat.CSV;

    @Option(
            names = "--by",
            paramLabel = "WHAT",
            description = "For journal: entry (the default), or day for daily totals.")
    Grouping by = Grouping.ENTRY;

    @Option(
            names = "--tax-rate",
            paramLabel = "NAME",
            description = "For xero: its name for no tax. Default: Tax Exempt.")
    String taxRate = "Tax Exempt";

    @Option(
            names = "--customer",
            paramLabel = "NAME",
            description = "For quickbooks: the customer to keep the receivable under. Default: Shopify.")
    String customer = "Shopify";

    boolean hasOptions() {
        return Stream.of("--format", "--by", "--tax-rate", "--customer")
                .anyMatch(command.commandLine().getParseResult()::hasMatchedOption);
    }

    Stream<JournalEntry> entries(ShopClient shop, Period.Days days) {
        Stream<JournalEntry> entries = shop.journal(days.from(), days.to());
        return by == Grouping.DAY ? DailyTotals.of(entries, shop.domain()) : entries;
    }

    void print(Stream<JournalEntry> entries, Screen screen) {
        var rows = new AtomicLong();
        format.write(
                entries.map(entry -> {
                    rows.addAndGet(entry.postings().size());
                    return entry;
                }),
                choices(),
                screen);
        if (rows.get() > format.mostRows) {
            new Screen(command.commandLine().getErr())
                    .line("bookonce: These are " + rows + " rows, and one file can import " + format.mostRows
                            + ". Add --dir DIR to have them in several.");
        }
    }

    /** In as many files as the format needs, with no entry split between two. */
    void save(Stream<JournalEntry> entries, Path directory, Screen screen) {
        if (format.mostRows == Integer.MAX_VALUE) {
            throw new ParameterException(
                    command.commandLine(), "--dir is for the formats xero and quickbooks, and for ubl");
        }
        requireEmpty(directory);
        var files = new AtomicInteger();
        var next = new ArrayList<JournalEntry>();
        entries.forEach(entry -> {
            if (!next.isEmpty()
                    && Stream.concat(next.stream(), Stream.of(entry))
                                    .mapToInt(each -> each.postings().size())
                                    .sum()
                            > format.mostRows) {
                save(next, directory, files.incrementAndGet());
                next.clear();
            }
            next.add(entry);
        });
        save(next, directory, files.incrementAndGet());
        screen.line("Saved " + Words.count(files.get(), "file") + " in " + directory + ".");
    }

    private void save(List<JournalEntry> entries, Path directory, int number) {
        Path file = directory.resolve(String.format(Locale.ROOT, "journal-%04d.csv", number));
        try (var out = new PrintWriter(Files.newBufferedWriter(file))) {
            format.write(entries.stream(), choices(), new Screen(out));
        } catch (IOException e) {
            throw new Trouble(file + " cannot be saved: " + e.getMessage(), e);
        }
    }

    /** A file left from a longer export would be imported with these. */
    private static void requireEmpty(Path directory) {
        try (Stream<Path> files = Files.list(Files.createDirectories(directory))) {
            if (files.findAny().isPresent()) {
                throw new Trouble(directory + " is not empty. Name a new directory.");
            }
        } catch (IOException e) {
            throw new Trouble(directory + " cannot be used as a directory: " + e.getMessage(), e);
        }
    }

    private JournalFormat.Choices choices() {
        return new JournalFormat.Choices(taxRate, customer);
    }
}

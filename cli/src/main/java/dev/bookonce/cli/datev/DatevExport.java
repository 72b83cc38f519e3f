package dev.bookonce.cli.datev;

import static java.util.stream.Collectors.joining;

import dev.bookonce.cli.base.Directories;
import dev.bookonce.client.ShopClient;
import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.api.PairedEntry.Side;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * A shop's journal as DATEV's batches. They are written to a temporary directory first, so that a refusal leaves nothing half written,
 * and only a few pages of the journal are in memory at a time.
 */
public final class DatevExport implements AutoCloseable {
    private final Path directory;
    private final List<Path> files = new ArrayList<>();
    private final Remarks remarks = new Remarks();

    private DatevExport() throws IOException {
        directory = Directories.temporary("bookonce-datev");
    }

    /** Whether a period has anything to export, all in euros and on accounts that have numbers. */
    public static boolean canServe(MonthReport report) {
        var accounts = report.balances().trialBalance();
        return !accounts.isEmpty()
                && accounts.stream()
                        .allMatch(row -> row.currency().equals(Extf.CURRENCY)
                                && AccountNumbers.isNumbered(new Side(row.account(), row.ownAccount())));
    }

    public static DatevExport of(ShopClient shop, List<BatchPeriod> periods, DatevClient client) throws IOException {
        var export = new DatevExport();
        try {
            export.write(shop, periods, client);
            return export;
        } catch (IOException | RuntimeException e) {
            export.close();
            throw e;
        }
    }

    /** At least one for each period. They are deleted when the export is closed. */
    public List<Path> files() {
        return List.copyOf(files);
    }

    /** Sentences for whoever hands the files on. */
    public List<String> remarks() {
        return remarks.inWords();
    }

    @Override
    public void close() {
        Directories.delete(directory);
    }

    private void write(ShopClient shop, List<BatchPeriod> periods, DatevClient client) throws IOException {
        var numbers = new AccountNumbers(client);
        var bookings = new Bookings(numbers, new TaxKeys(client), remarks);
        String chart = chartOf(shop);
        for (BatchPeriod period : periods) {
            writeBatches(
                    period,
                    Extf.head(client, period, shop.domain(), chart),
                    shop.pairedJournal(period.from(), period.to())
                            .map(bookings::of)
                            .iterator());
        }
        numbers.requireAllNumbered();
    }

    /** Fills as many files as are needed. The rows of an entry stay together. */
    private void writeBatches(BatchPeriod period, String head, Iterator<List<Map<Column, String>>> entries)
            throws IOException {
        List<Map<Column, String>> next = nextOf(entries);
        int part = 0;
        do {
            Path file = directory.resolve(Extf.fileName(period, ++part));
            files.add(file);
            // This writer replaces what it cannot encode. Only the name of an account can be such, and that is refused
            // later.
            try (var out = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(file), Extf.CHARSET))) {
                out.write(head);
                int rows = 0;
                do {
                    out.write(next.stream().map(Extf::line).collect(joining()));
                    rows += next.size();
                    next = nextOf(entries);
                } while (!next.isEmpty() && rows + next.size() <= Extf.MOST_ROWS);
            }
        } while (!next.isEmpty());
    }

    /** The rows of the next entry that has any; empty at the end. */
    private static List<Map<Column, String>> nextOf(Iterator<List<Map<Column, String>>> entries) {
        List<Map<Column, String>> rows = List.of();
        while (rows.isEmpty() && entries.hasNext()) {
            rows = entries.next();
        }
        return rows;
    }

    /** DATEV's number for the shop's chart, such as 03. It is empty for a shop with none, or one that was removed. */
    private static String chartOf(ShopClient shop) {
        return shop.at("settings")
                .find(JsonNode.class)
                .flatMap(settings -> settings.path("chart").stringValueOpt())
                .orElse("")
                .replace("skr", "");
    }
}

package dev.bookonce.cli.books;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.contract.json.Json;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.SequenceWriter;

/** {@code bookonce export}. */
@Command(
        name = "export",
        description = "Print a period's documents, taxes, payments or stock moves as CSV, or save its e-invoices.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class ExportCommand extends OneShopCommand {

    private static final String UBL = "ubl";

    @Parameters(paramLabel = "WHAT", description = Sheet.NAMES + "; or " + UBL + ", for e-invoices.")
    String what;

    @Option(names = "--dir", paramLabel = "DIR", description = "Where ubl saves its files. Default: ubl-FROM-TO.")
    @Nullable
    Path directory;

    @Mixin
    Period period;

    @Option(names = "--json", description = "Print JSON Lines in place of CSV.")
    boolean json;

    @Option(names = "--bom", description = "Start the CSV with a byte-order mark, without which Excel garbles accents.")
    boolean byteOrderMark;

    @Override
    protected void run() {
        Period.Days days = period.days();
        if (what.equalsIgnoreCase(UBL)) {
            saveUbl(days);
            return;
        }
        Sheet sheet =
                Sheet.named(what).orElseThrow(() -> misuse("'" + what + "' is none of " + UBL + ", " + Sheet.NAMES));
        if (directory != null) {
            throw misuse("--dir is for ubl only");
        }
        if (byteOrderMark && json) {
            throw misuse("--bom is for CSV only");
        }
        Stream<? extends Record> rows = sheet.rows(shop(), days);
        PrintWriter out = screen().out();
        if (byteOrderMark) {
            out.print('\uFEFF');
        }
        if (json) {
            print(rows, row -> out.print(Screen.harmless(Json.write(row)) + "\n"));
            return;
        }
        try (SequenceWriter csv = Csv.of(sheet.row, out)) {
            print(rows, csv::write);
        }
    }

    private void saveUbl(Period.Days days) {
        if (json || byteOrderMark) {
            throw misuse("--json and --bom are not for ubl");
        }
        Path into = requireNonNullElse(directory, Path.of("ubl-" + days.from() + "-" + days.to()));
        if (!new UblFiles(shop(), into, screen()).saveAll(days)) {
            needsAPerson();
        }
    }

    private void print(Stream<? extends Record> rows, Consumer<Record> printer) {
        rows.forEach(row -> {
            printer.accept(row);
            screen().checkWritten();
        });
    }
}

package dev.bookonce.cli.books;

import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.contract.json.Json;
import java.io.PrintWriter;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.SequenceWriter;

/** {@code bookonce export}. */
@Command(name = "export", description = "Print a period's documents, lines, taxes, payments or stock moves as CSV.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class ExportCommand extends OneShopCommand {

    @Parameters(paramLabel = "WHAT", description = Sheet.NAMES + ".", converter = Sheet.Named.class)
    Sheet sheet;

    @Mixin
    Period period;

    @Option(names = "--json", description = "Print JSON Lines in place of CSV.")
    boolean json;

    @Option(names = "--bom", description = "Start the CSV with a byte-order mark, without which Excel garbles accents.")
    boolean byteOrderMark;

    @Override
    protected void run() {
        Period.Days days = period.days();
        if (byteOrderMark && json) {
            throw misuse("--bom is for CSV only");
        }
        Stream<? extends Record> rows = sheet.rows(() -> shop().entries(days.from(), days.to()));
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

    private void print(Stream<? extends Record> rows, Consumer<Record> printer) {
        rows.forEach(row -> {
            printer.accept(row);
            screen().checkWritten();
        });
    }
}

package dev.bookonce.cli.books;

import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.contract.json.Json;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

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
        Stream<List<Object>> rows = sheet.rows(() -> shop().entries(days.from(), days.to()));
        PrintWriter out = screen().out();
        if (byteOrderMark) {
            out.print('\uFEFF');
        }
        if (!json) {
            out.print(Csv.line(sheet.headings()));
        }
        rows.forEach(row -> {
            out.print(json ? jsonLine(row) : Csv.line(row));
            screen().checkWritten();
        });
    }

    private String jsonLine(List<Object> row) {
        var object = new LinkedHashMap<String, @Nullable Object>();
        List<String> headings = sheet.headings();
        for (int i = 0; i < row.size(); i++) {
            object.put(headings.get(i), row.get(i).equals("") ? null : row.get(i));
        }
        return Screen.harmless(Json.write(object)) + "\n";
    }
}

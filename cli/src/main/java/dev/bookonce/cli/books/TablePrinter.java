package dev.bookonce.cli.books;

import static java.util.stream.Collectors.joining;

import dev.bookonce.cli.base.Screen;
import dev.bookonce.client.report.Cell;
import dev.bookonce.client.report.Column;
import dev.bookonce.client.report.ReportTable;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Prints a report's tables as text.
 *
 * @param exportCommand the command line that lists the rows which a table leaves out
 */
record TablePrinter(Screen screen, String exportCommand) {
    void print(ReportTable whole) {
        ReportTable table = whole.without(Column.Shown.ONLY_IN_THE_CONSOLE);
        String headings = Stream.concat(
                        Stream.of(table.title()),
                        table.columns().stream().skip(1).map(Column::heading))
                .map(TablePrinter::inCapitals)
                .collect(joining(", "));
        screen.section(
                headings,
                table.rows().stream().map(row -> row.stream().map(Cell::text).toList()));
        if (table.rowsLeftOut() > 0) {
            printNote("And " + table.rowsLeftOut() + " more. Run: " + exportCommand);
        }
        table.notes().forEach(this::printNote);
        if (table.warning() != null) {
            screen.line(table.warning());
        }
    }

    void printNote(String note) {
        screen.line(note);
        screen.blank();
    }

    /** A word with a colon is an account's name, which keeps its case. */
    private static String inCapitals(String heading) {
        return Stream.of(heading.split(" ", -1))
                .map(word -> word.contains(":") ? word : word.toUpperCase(Locale.ROOT))
                .collect(joining(" "));
    }
}

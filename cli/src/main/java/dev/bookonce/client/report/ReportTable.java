package dev.bookonce.client.report;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One table of a report. Each row has a cell for every column.
 *
 * @param title what the command prints in place of the first column's heading
 * @param rowsLeftOut how many more rows the export of open items has
 * @param notes sentences that explain the figures
 * @param warning what a person must put right before using the figures; null if there is nothing
 */
public record ReportTable(
        String title,
        List<Column> columns,
        List<List<Cell>> rows,
        long rowsLeftOut,
        List<String> notes,
        @Nullable String warning) {
    /** Starts a table with a row for each item. */
    static <T> TableBuilder<T> of(String title, List<T> items) {
        return new TableBuilder<>(title, items);
    }

    public ReportTable withNote(String note) {
        return new ReportTable(
                title,
                columns,
                rows,
                rowsLeftOut,
                Stream.concat(notes.stream(), Stream.of(note)).toList(),
                warning);
    }

    /** Adds a last row with the sum of each column of amounts. */
    public ReportTable withSums() {
        List<Cell> sums = IntStream.range(0, columns.size())
                .mapToObj(column -> column == 0 ? new Cell.Text("Together") : sumOf(column))
                .toList();
        return new ReportTable(
                title, columns, Stream.concat(rows.stream(), Stream.of(sums)).toList(), rowsLeftOut, notes, warning);
    }

    /** Leaves out the columns that are meant for the other reader. */
    public ReportTable without(Column.Shown unwanted) {
        List<Integer> kept = IntStream.range(0, columns.size())
                .filter(column -> columns.get(column).shown() != unwanted)
                .boxed()
                .toList();
        return new ReportTable(
                title,
                kept.stream().map(columns::get).toList(),
                rows.stream().map(row -> kept.stream().map(row::get).toList()).toList(),
                rowsLeftOut,
                notes,
                warning);
    }

    private Cell sumOf(int column) {
        return rows.stream()
                .flatMap(row ->
                        row.get(column) instanceof Cell.Amount amount ? Stream.of(amount.value()) : Stream.empty())
                .reduce(BigDecimal::add)
                .<Cell>map(sum -> new Cell.Amount(sum, null))
                .orElse(new Cell.Text(""));
    }
}

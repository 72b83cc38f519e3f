package dev.bookonce.client.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Builds a table column by column, so that each heading stands next to the value that goes under it. */
final class TableBuilder<T> {
    private final String title;
    private final List<T> items;
    private final List<Column> columns = new ArrayList<>();
    private final List<Function<T, Cell>> cells = new ArrayList<>();
    private long rowsLeftOut;
    private @Nullable String warning;

    TableBuilder(String title, List<T> items) {
        this.title = title;
        this.items = items;
    }

    TableBuilder<T> column(String heading, Column.Content content, Function<T, Cell> cell) {
        columns.add(new Column(heading, content, Column.Shown.EVERYWHERE));
        cells.add(cell);
        return this;
    }

    TableBuilder<T> text(String heading, Function<T, String> text) {
        return column(heading, Column.Content.TEXT, item -> new Cell.Text(text.apply(item)));
    }

    TableBuilder<T> description(String heading, Function<T, String> text) {
        return column(heading, Column.Content.DESCRIPTION, item -> new Cell.Text(text.apply(item)));
    }

    TableBuilder<T> count(String heading, ToLongFunction<T> count) {
        return column(heading, Column.Content.NUMBER, item -> new Cell.Count(count.applyAsLong(item)));
    }

    TableBuilder<T> amount(String heading, Function<T, BigDecimal> amount) {
        return column(heading, Column.Content.NUMBER, item -> new Cell.Amount(amount.apply(item), null));
    }

    /** An amount that the console shows with its currency. */
    TableBuilder<T> money(String heading, Function<T, String> currency, Function<T, BigDecimal> amount) {
        return column(
                heading, Column.Content.NUMBER, item -> new Cell.Amount(amount.apply(item), currency.apply(item)));
    }

    /** The command's column of currencies. The console shows them with {@link #money} instead. */
    TableBuilder<T> currency(Function<T, String> currency) {
        return text("Currency", currency).shown(Column.Shown.ONLY_IN_THE_COMMAND);
    }

    /** Limits where the column that was added last is shown. */
    TableBuilder<T> shown(Column.Shown shown) {
        Column last = columns.remove(columns.size() - 1);
        columns.add(new Column(last.heading(), last.content(), shown));
        return this;
    }

    TableBuilder<T> rowsLeftOut(long count) {
        rowsLeftOut = count;
        return this;
    }

    TableBuilder<T> warning(@Nullable String text) {
        warning = text;
        return this;
    }

    ReportTable build() {
        List<List<Cell>> rows = items.stream()
                .map(item -> cells.stream().map(cell -> cell.apply(item)).toList())
                .toList();
        return new ReportTable(title, List.copyOf(columns), rows, rowsLeftOut, List.of(), warning);
    }
}

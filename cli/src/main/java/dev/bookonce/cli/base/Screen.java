package dev.bookonce.cli.base;

import dev.bookonce.contract.json.Json;
import dev.bookonce.support.Words;
import java.io.PrintWriter;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a command prints. Customers write some of it, so nothing that would steer a terminal gets through. */
public record Screen(PrintWriter out) {
    /** Controls other than tabs and line ends, and the characters that reverse the text after them. */
    private static final Pattern STEERING =
            Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\t\\r\\n]]|\\r(?!\\n)");

    private static final Pattern BREAKS = Pattern.compile("\\R|\\t");
    private static final Pattern NUMBER = Pattern.compile("[-+]?[\\d.]*%?");
    private static final String GAP = "  ";

    /** Spells such characters as JSON does, so that JSON keeps its meaning. */
    public static String harmless(String text) {
        return STEERING.matcher(text)
                .replaceAll(found ->
                        "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)));
    }

    /** One line, whatever the text holds. */
    public void line(String text) {
        out.println(oneLine(text));
    }

    /** A line under a heading, which is left out if it has no value. */
    public void field(String name, @Nullable String value) {
        if (value != null && !value.isEmpty()) {
            line(String.format("  %-16s  %s", name, value));
        }
    }

    public void blank() {
        out.println();
    }

    public void json(Object value) {
        out.println(harmless(Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value)));
    }

    /** @param headings separated by commas */
    public void table(String headings, Stream<List<String>> rows) {
        List<List<String>> body =
                rows.map(row -> row.stream().map(Screen::oneLine).toList()).toList();
        List<String> head = List.of(headings.split(", ", -1));
        List<String> formats = IntStream.range(0, head.size())
                .mapToObj(column -> format(
                        head.get(column),
                        body.stream().map(row -> row.get(column)).toList()))
                .toList();
        String format = String.join(GAP, formats);
        Stream.concat(Stream.of(head), body.stream())
                .forEach(row -> out.println(String.format(format, row.toArray()).stripTrailing()));
    }

    /** A table and a blank line, or nothing if it has no rows. */
    public void section(String headings, Stream<List<String>> rows) {
        List<List<String>> all = rows.toList();
        if (!all.isEmpty()) {
            table(headings, all.stream());
            blank();
        }
    }

    public static List<String> row(@Nullable Object... cells) {
        return Stream.of(cells).map(Words::text).toList();
    }

    /** A {@code PrintWriter} swallows a full disk, which would pass a short export off as a whole one. */
    public void checkWritten() {
        if (out.checkError()) {
            throw new Trouble("The output could not be written in full. Is the disk full, or has its reader stopped?");
        }
    }

    private static String format(String heading, List<String> cells) {
        int width = Math.max(
                heading.length(), cells.stream().mapToInt(String::length).max().orElse(0));
        return (cells.stream().allMatch(NUMBER.asMatchPredicate()) ? "%" : "%-") + width + "s";
    }

    private static String oneLine(String text) {
        return harmless(BREAKS.matcher(text).replaceAll(" "));
    }
}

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

/** A command's output. Some of the text comes from customers, so characters that control a terminal are escaped. */
public record Screen(PrintWriter out) {
    /** Control characters other than tabs and line ends, and those that change the direction of text. */
    private static final Pattern STEERING =
            Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\t\\r\\n]]|\\r(?!\\n)");

    private static final Pattern BREAKS = Pattern.compile("\\R|\\t");
    private static final Pattern NUMBER = Pattern.compile("[-+]?[\\d.]*%?");
    private static final String GAP = "  ";

    /** Escapes control characters as JSON does, so that JSON output keeps its meaning. */
    public static String harmless(String text) {
        return isPlain(text)
                ? text
                : STEERING.matcher(text)
                        .replaceAll(found -> "\\\\u"
                                + HexFormat.of().toHexDigits(found.group().charAt(0)));
    }

    /** Prints the text on one line, even if it contains line breaks. */
    public void line(String text) {
        out.println(oneLine(text));
    }

    /** Prints an indented name and value, or nothing if the value is empty. */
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

    /**
     * Fails if a write failed. A {@code PrintWriter} hides errors, so an export cut short by a full disk would look
     * complete.
     */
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

    /** The text as {@link #line} prints it. */
    public static String oneLine(String text) {
        return isPlain(text) ? text : harmless(BREAKS.matcher(text).replaceAll(" "));
    }

    /** Nearly all text is, and an export would otherwise spend much of its time on the patterns. */
    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }
}

package dev.bookonce.cli.books;

import dev.bookonce.cli.base.Screen;
import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** CSV for a spreadsheet: text stays text, and an amount stays a number even when it is negative. */
final class Csv {
    /** A spreadsheet looks past leading blanks, and some take the full-width signs too. */
    private static final Pattern FORMULA =
            Pattern.compile("[\\t\\r\\n]|[\\s\\p{Z}]*[-+=@\\uFF0D\\uFF0B\\uFF1D\\uFF20]");

    private static final CsvSchema SCHEMA = CsvSchema.emptySchema().withLineSeparator("\r\n");
    private static final CsvMapper MAPPER = CsvMapper.builder()
            .enable(CsvWriteFeature.ALWAYS_QUOTE_STRINGS)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build();

    private Csv() {}

    static String line(List<?> cells) {
        return MAPPER.writer(SCHEMA)
                .writeValueAsString(cells.stream()
                        .map(cell -> cell instanceof String text ? asText(text) : cell)
                        .toList());
    }

    private static String asText(String text) {
        return (FORMULA.matcher(text).lookingAt() ? "'" : "") + Screen.harmless(text);
    }
}

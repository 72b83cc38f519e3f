package dev.bookonce.cli.books;

import dev.bookonce.cli.base.Screen;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** CSV for a spreadsheet: text stays text, and an amount stays a number even when it is negative. */
final class Csv {
    /** Text that a spreadsheet would run as a formula. Spreadsheets skip leading blanks, and some accept full-width signs. */
    private static final Pattern FORMULA =
            Pattern.compile("[\\t\\r\\n]|[\\s\\p{Z}]*[-+=@\\uFF0D\\uFF0B\\uFF1D\\uFF20]");

    private static final int ROWS_BETWEEN_CHECKS = 1000;

    private static final CsvMapper MAPPER = CsvMapper.builder()
            .enable(CsvWriteFeature.ALWAYS_QUOTE_STRINGS)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
            .addModule(new SimpleModule().addSerializer(String.class, new ValueSerializer<String>() {
                @Override
                public void serialize(String text, JsonGenerator out, SerializationContext context) {
                    out.writeString(asText(text));
                }
            }))
            .build();

    private Csv() {}

    /** Writes the rows under a line of headings, which are the names of the record's components. */
    static void write(Class<? extends Record> row, Stream<? extends Record> rows, Screen screen) {
        var written = new AtomicLong();
        try (SequenceWriter csv = MAPPER.writer(MAPPER.schemaFor(row)
                        .withHeader()
                        .withLineSeparator("\r\n")
                        .withNullValue("\"\""))
                .writeValues(screen.out())) {
            rows.forEach(each -> {
                csv.write(each);
                // A check flushes, so it is made only now and then.
                if (written.incrementAndGet() % ROWS_BETWEEN_CHECKS == 0) {
                    screen.checkWritten();
                }
            });
        }
        screen.checkWritten();
    }

    private static String asText(String text) {
        boolean formula = !text.isEmpty()
                && !Character.isLetterOrDigit(text.charAt(0))
                && FORMULA.matcher(text).lookingAt();
        return formula ? "'" + Screen.harmless(text) : Screen.harmless(text);
    }
}

package dev.bookonce.contract.settings;

import dev.bookonce.contract.feed.DocumentKind;
import java.util.Locale;

/** How one kind of document is numbered. Raising {@code first} later makes the series jump; lowering it does nothing. */
public record Series(String prefix, long first) {

    /** What the settings call the series. */
    public static String keyOf(DocumentKind kind) {
        return kind == DocumentKind.INVOICE ? "invoiceSeries" : "creditNoteSeries";
    }

    public static String usualPrefix(DocumentKind kind) {
        return kind == DocumentKind.INVOICE ? "INV-" : "CN-";
    }

    /** The place that follows the last one used. */
    public long after(long last) {
        return Math.max(last + 1, first);
    }

    public String number(long place) {
        return prefix + String.format(Locale.ROOT, "%06d", place);
    }
}

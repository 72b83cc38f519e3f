package dev.bookonce.shops;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.settings.Series;
import dev.bookonce.contract.settings.ShopDomain;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The prefixes that BookOnce may give a shop when the usual one is taken: INV-OUTLET-, then INV-OUTLET2-, and so on. */
record OwnPrefixes(String domain, DocumentKind kind) {
    /** Keeps the whole prefix within the limit of 20 characters. */
    private static final int LONGEST_NAME = 11;

    private static final int MOST = 9999;

    Stream<String> inTurn() {
        return IntStream.rangeClosed(1, MOST).mapToObj(turn -> stem() + (turn == 1 ? "" : turn) + "-");
    }

    boolean include(String prefix) {
        return prefix.matches(Pattern.quote(stem()) + "\\d*-");
    }

    private String stem() {
        // In www.acme.example and shop.acme.example, the first part tells no shop from another.
        String telling =
                ShopDomain.isSelfHosted(domain) ? domain.replaceFirst("^(www|shop|store)\\.(?=.+\\.)", "") : domain;
        String name = telling.replaceAll("\\..*|[^a-z0-9]", "").toUpperCase(Locale.ROOT);
        return Series.usualPrefix(kind) + name.substring(0, Math.min(name.length(), LONGEST_NAME));
    }
}

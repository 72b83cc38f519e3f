package dev.bookonce.contract.feed;

import static java.util.stream.Collectors.toUnmodifiableSet;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A tax id that starts with its country, written without spaces or punctuation. Nothing here says that it is valid. */
public record VatId(String text) {
    private static final Set<String> PREFIXES = Stream.concat(
                    Stream.of(Locale.getISOCountries()), Stream.of("EL", MemberStates.NORTHERN_IRELAND))
            .collect(toUnmodifiableSet());

    public static Optional<VatId> of(@Nullable String taxId) {
        return Optional.ofNullable(taxId)
                .map(id -> id.replaceAll("[\\s.-]", "").toUpperCase(Locale.ROOT))
                .filter(id -> id.matches("[A-Z]{2}[0-9A-Z+*]{2,14}") && PREFIXES.contains(id.substring(0, 2)))
                .map(VatId::new);
    }

    /** XI for Northern Ireland. */
    public String country() {
        return text.startsWith("EL") ? "GR" : text.substring(0, 2);
    }

    public String withoutCountry() {
        return text.substring(2);
    }
}

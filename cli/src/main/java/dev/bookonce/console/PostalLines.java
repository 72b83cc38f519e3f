package dev.bookonce.console;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An address as its country writes it. Each line is a list of parts, which a page isolates so that right-to-left text
 * cannot reorder them.
 */
final class PostalLines {
    private static final Set<String> CODE_AFTER_STATE = Set.of("US", "CA", "AU");
    private static final Set<String> CODE_ON_ITS_OWN = Set.of("GB", "IE");
    private static final Set<String> CODE_AFTER_CITY = Set.of("NZ", "IN", "SG", "JP", "SA", "AE", "EG", "ZA");

    private static final Set<String> WITHOUT_STATE = Set.of("DE", "AT", "CH");

    private PostalLines() {}

    static List<List<String>> of(Address address) {
        String country = requireNonNullElse(address.country(), "");
        var lines = new ArrayList<List<String>>();
        Stream.of(address.company(), address.name(), address.address1(), address.address2())
                .forEach(line -> lines.add(parts(line)));
        if (CODE_AFTER_STATE.contains(country)) {
            lines.add(parts(
                    address.city() != null && address.province() != null ? address.city() + "," : address.city(),
                    address.province(),
                    address.zip()));
        } else if (CODE_ON_ITS_OWN.contains(country)) {
            Stream.of(address.city(), address.province(), address.zip()).forEach(line -> lines.add(parts(line)));
        } else {
            lines.add(
                    CODE_AFTER_CITY.contains(country)
                            ? parts(address.city(), address.zip())
                            : parts(address.zip(), address.city()));
            lines.add(parts(WITHOUT_STATE.contains(country) ? null : address.province()));
        }
        lines.add(parts(
                country.matches("[A-Z]{2}")
                        ? new Locale.Builder().setRegion(country).build().getDisplayCountry(Locale.ENGLISH)
                        : country));
        return lines.stream().filter(line -> !line.isEmpty()).toList();
    }

    private static List<String> parts(@Nullable String... parts) {
        return Stream.of(parts).filter(part -> part != null && !part.isBlank()).toList();
    }
}

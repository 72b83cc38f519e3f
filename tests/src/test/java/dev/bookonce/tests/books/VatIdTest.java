package dev.bookonce.tests.books;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.feed.VatId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VatIdTest {
    @ParameterizedTest
    @CsvSource({
        "CHE-123.456.789 MWST, CH",
        "NO 123 456 789 MVA, NO",
        "nl123456782b01, NL",
        "EL 123456789, GR",
        "123456789B01,",
        "UK123456789,"
    })
    void anIdAsItsCountryWritesItIsKnownByThatCountry(String typed, String country) {
        assertThat(VatId.of(typed).map(VatId::country).orElse(null)).isEqualTo(country);
    }
}

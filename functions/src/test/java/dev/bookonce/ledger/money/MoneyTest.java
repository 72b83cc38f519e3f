package dev.bookonce.ledger.money;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

class MoneyTest {
    private static final Money EURO = new Money(BigDecimal.ONE, "EUR");
    private static final Money DOLLAR = new Money(BigDecimal.ONE, "USD");

    @Test
    void twoCurrenciesAreNeitherAddedNorComparedNorWrittenAsEachOther() {
        assertThatThrownBy(() -> EURO.add(DOLLAR)).hasMessage("EUR is mixed with USD");
        assertThatThrownBy(() -> EURO.min(DOLLAR)).hasMessage("EUR is mixed with USD");
        assertThatThrownBy(() -> EURO.writtenIn("USD")).hasMessage("EUR is mixed with USD");
    }

    @Test
    void aSumOfNothingIsWrittenToThePlacesOfAnyCurrency() {
        assertThat(Money.ZERO.namedIn("KWD")).isEqualTo("KWD 0.000");
        assertThat(Money.ZERO.add(EURO)).isEqualTo(EURO);
    }
}

package dev.bookonce.accounting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.DocumentNumber;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Particulars;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class MonthEndTest {

    @Test
    void sumsAreExactAndAGapInTheNumbersIsShown() {
        LocalDate day = LocalDate.of(2026, 1, 1);
        var sums = new MonthEnd(MonthEnd.Saved.NOTHING);
        var amount = new BigDecimal("9007199254740.993");
        var nothing = new BigDecimal("0.000");
        var figures = new Figures(
                "KWD",
                amount,
                nothing,
                amount,
                List.of(),
                List.of(),
                "KWD",
                nothing,
                amount,
                BigDecimal.ONE,
                List.of());
        for (String number : List.of("INV-09", "INV-10", "INV-12")) {
            var invoice = new Document(
                    new Document.Heading(
                            new DocumentNumber(number, null), DocumentKind.INVOICE, "#1", day, null, null, null),
                    figures,
                    new Particulars(null, null, null, null, null, null, null, null, null, null, null, null),
                    Buyer.NOBODY,
                    Details.NONE);
            sums.add(invoice);
        }

        assertThat(sums.overall().get(0).total()).isEqualTo("27021597764222.979");
        assertThat(sums.saved().numbers())
                .containsExactly(
                        new MonthReport.NumberRun("INV-09", "INV-10", 2),
                        new MonthReport.NumberRun("INV-12", "INV-12", 1));
    }
}

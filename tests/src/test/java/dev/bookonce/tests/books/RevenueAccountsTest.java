package dev.bookonce.tests.books;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static dev.bookonce.tests.world.GermanShop.to;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.tests.cli.Run;
import dev.bookonce.tests.world.GermanShop;
import dev.bookonce.tests.world.ServedApi;
import java.io.IOException;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Revenue goes to an account for each class and rate, once the settings name some. */
@ParameterizedClass
@EnumSource(value = Watching.class, names = "STEP_BY_STEP")
class RevenueAccountsTest extends InGermany {
    @BeforeEach
    void sellInSixWays() {
        Stream.of("DE 0.19", "DE 0.07", "FR 0.2", "GB 0.2")
                .map(sale -> sale.split(" ", -1))
                .forEach(sale -> shop.place(
                                to(sale[0], item("MUG", 1, "100.00")).taxed("VAT", sale[1]))
                        .pay());
        shop.place(to("CH", item("MUG", 1, "100.00"))).pay();
        shop.place(to("NL", item("MUG", 1, "100.00")).checkout(sale -> sale.forCompany(GermanShop.DUTCH_FIRM)))
                .pay();
        sync();
    }

    @Test
    void withNoSettingTheyKeepTheirNames() {
        assertThat(classes())
                .containsExactly(
                        "domestic DE 0.07 100.00 7.00",
                        "domestic DE 0.19 100.00 19.00",
                        "oss FR 0.2 100.00 20.00",
                        "foreign GB 0.2 100.00 20.00",
                        "intra_eu NL123456782B01 100.00 0.00",
                        "export 100.00 0.00");
        assertThat(posted())
                .containsExactly(
                        "liabilities:tax:DE:19 -19.00",
                        "liabilities:tax:DE:7 -7.00",
                        "liabilities:tax:FR:20 -20.00",
                        "liabilities:tax:GB:20 -20.00",
                        "revenue:goods -600.00");
    }

    @ParameterizedTest
    @CsvSource({
        "skr03, 1776 1771 1767 1754 8400 8300 8120 8338 8125 8320",
        "skr04, 3806 3801 3817 3854 4400 4300 4120 4338 4125 4320"
    })
    void aStandardChartNamesThemAllAlsoInMonthsWhoseBalancesWereCarriedForward(String chart, String numbers) {
        world.pass(Duration.ofDays(40));
        world.sweep();
        change("{'chart': '" + chart + "', 'accounts': {'revenue': '8400'}}");

        assertThat(posted()).map(row -> row.split(" ", -1)[0]).containsExactly(numbers.split(" ", -1));
        assertThat(posted().subList(4, 10)).allMatch(row -> row.endsWith(" -100.00"));
    }

    @Test
    void whatIsStatedWinsAndThenTheLongestKey() {
        change(
                "{'chart': 'skr03', 'revenueAccounts': {'domestic': 8401, 'oss': '8321', 'oss:FR:20': '8322', 'oss:F R': null}, 'accounts': {'liabilities:tax': '1770'}}");

        assertThat(posted())
                .contains("8401 -200.00", "8322 -100.00", "8120 -100.00", "1770 -19.00")
                .noneMatch(row -> row.startsWith("8400"));
    }

    @Test
    void theJournalAndItsDailyTotalsSplitALineBetweenItsRates() throws IOException {
        change("{'chart': 'skr03'}");
        shop.place(to(
                        "DE",
                        item("MUG", 1, "100.00").taxed("VAT", "0.19"),
                        item("BOOK", 1, "100.00").taxed("VAT", "0.07"),
                        shipping("10.00").taxed("VAT", "0.19", "0.95").taxed("VAT", "0.07", "0.35")))
                .pay();
        sync();

        try (var api = new ServedApi(world)) {
            assertThat(Run.at(api.url(), "export", "journal", "--month", "2026-01", "--by", "day", "--json")
                            .lines())
                    .map(Json.MAPPER::readTree)
                    .map(row -> fields(row, "account", "ownAccount", "credit"))
                    .filteredOn(row -> row.matches("8[34]00.*"))
                    .containsExactly(
                            "8300 revenue:goods 200.00",
                            "8400 revenue:goods 200.00",
                            "8300 revenue:shipping 5.00",
                            "8400 revenue:shipping 5.00");
        }
    }

    @Test
    void theReportPrintsEachReturnApart() throws IOException {
        try (var api = new ServedApi(world)) {
            assertThat(Run.at(api.url(), "report", "--month", "2026-01").lines())
                    .containsSubsequence(
                            "DOMESTIC RETURN | WHAT | RATE | CURRENCY | CHARGED ON | TAX",
                            "DE | VAT | 7% | EUR | 100.00 | 7.00",
                            "DE | VAT | 19% | EUR | 100.00 | 19.00",
                            "Together | EUR | 26.00",
                            "Goods to EU businesses | EUR | 100.00 | 0.00",
                            "Exports | EUR | 100.00 | 0.00",
                            "OSS RETURN | WHAT | RATE | CURRENCY | CHARGED ON | TAX",
                            "FR | VAT | 20% | EUR | 100.00 | 20.00",
                            "EU SALES LIST | WHAT | RATE | CURRENCY | CHARGED ON | TAX",
                            "NL123456782B01 | Goods | EUR | 100.00 | 0.00",
                            "REGISTRATION IN GB | WHAT | RATE | CURRENCY | CHARGED ON | TAX");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "domestic:0.19",
                "domestic:DE:19",
                "oss:20",
                "oss:fr",
                "oss:GB",
                "oss:EL",
                "foreign:UK",
                "reverse_charge:XI",
                "export:19",
                "revenue",
                "domestic:19.0"
            })
    void aKeyThatCouldMatchNothingIsRefused(String key) {
        assertThat(books.call("PATCH", "/settings", "{\"revenueAccounts\": {\"" + key + "\": \"8400\"}}")
                        .body())
                .contains("revenueAccounts." + key, "must be a tax class");
    }
}

package dev.bookonce.tests.odoo;

import static dev.bookonce.tests.world.ShopBooks.fields;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.AccountNames;
import dev.bookonce.contract.settings.StandardChart;
import dev.bookonce.tests.Needs;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;

/** The standard charts against the files of Odoo's l10n_de. */
class StandardChartsTest {
    @ParameterizedTest
    @EnumSource
    void eachAccountHasANumber(StandardChart chart) {
        var names = new AccountNames(Map.of(), Map.of(), chart);

        assertThat(Account.ALL).allMatch(account -> names.of(account, null).matches("\\d{4}"));
        assertThat(TaxClass.values()).allMatch(each -> chart.revenueAccounts().containsKey(Json.name(each)));
    }

    @ParameterizedTest
    @EnumSource
    void eachNumberIsOdoosAndOfTheRightSort(StandardChart chart) {
        Map<String, JsonNode> odoos = accountsOf(chart);

        assertThat(odoos).containsKeys(chart.numbers().toArray(String[]::new));
        chart.accounts()
                .forEach((key, number) -> assertThat(fields(odoos.get(number), "account_type"))
                        .as(key)
                        .matches(
                                switch (key.split(":", -1)[0]) {
                                    case "revenue" -> "income";
                                    case "expenses" -> "expense";
                                    default ->
                                        key.equals("assets:receivable")
                                                ? "asset_receivable"
                                                : "(asset|liability)_(non_)?current";
                                }));
        Map.of(
                        "domestic:19",
                        "tax_ust_19_",
                        "domestic:7",
                        "tax_ust_7_",
                        "export",
                        "tax_export_",
                        "intra_eu",
                        "tax_eu_sale_")
                .forEach((key, tax) -> assertThat(
                                fields(odoos.get(chart.revenueAccounts().get(key)), "tax_ids"))
                        .as(key)
                        .isEqualTo(tax + Json.name(chart)));
    }

    private static Map<String, JsonNode> accountsOf(StandardChart chart) {
        Path addons = Path.of(Needs.present(
                "Odoo (BOOKONCE_ODOO_ADDONS)", Optional.ofNullable(System.getenv("BOOKONCE_ODOO_ADDONS"))));
        return new CsvMapper()
                        .readerFor(JsonNode.class)
                        .with(CsvSchema.emptySchema().withHeader())
                        .<JsonNode>readValues(
                                addons.resolve("l10n_de/data/template/account.account-de_" + Json.name(chart) + ".csv"))
                        .readAll()
                        .stream()
                        .collect(toMap(account -> fields(account, "code"), account -> account));
    }
}

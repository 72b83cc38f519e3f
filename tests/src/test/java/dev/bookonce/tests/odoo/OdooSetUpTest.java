package dev.bookonce.tests.odoo;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.tests.cli.Run;
import dev.bookonce.tests.world.GermanShop;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class OdooSetUpTest extends WithOdoo {
    @Test
    void theCheckAndItsDryRunChangeNothingAndThenItListsWhatWasCreated() {
        feed(RealOdoo.generic(), settings -> {});
        String sku = "SKU-" + shop.domain();
        shop.place(item(sku, 2, "10.00").taxed(shop.domain(), "0.05")).pay().fulfil();
        sync();
        route(request -> {
            assertThat(request.url().getPath()).matches(".*/((web_)?search_read|search_count|has_access|\\w+_get)");
            return HTTP.send(request);
        });

        assertThat(bookonce("destination", "check", "erp", "--dry-run").ok())
                .doesNotContain("FAILED", odoo.key())
                .contains(
                        "as the shop does",
                        "Entries 1 to 3 would create:",
                        "Product " + sku,
                        "Journal Shopify sales",
                        "Invoice INV-000001 of USD 21.00",
                        "Delivery of");
        route(HTTP);
        deliverAll();
        assertThat(bookonce("destination", "check", "erp", "--dry-run").ok())
                .contains(
                        "Journal Shopify payments, " + shop.domain(),
                        "Shopify assets:clearing:shopify_payments",
                        "Tax Shopify " + shop.domain() + " 5%",
                        "1 contact whose",
                        "No entry is next");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
{"destinations": [{"database": "none"}]}                          | address  | Check url and database
{"destinations": [{"url": "https://nowhere.example"}]}            | address  | No connection could be made
{"accounts": {"revenue": "99999999"}}                             | account  | no active account with the code 99999999
{"accounts": {"assets:receivable": "400000"}}                     | account  | is not of the type Receivable
{"destinations": [{"taxes": {"liabilities:tax:DE:19": "None"}}]}  | tax      | no sales tax named None
{"destinations": [{"locations": {"1001": "Attic"}}]}              | location | no internal location Attic
""")
    void eachMistakeIsNamedWithItsFix(String mistake, String check, String words) {
        JsonNode changes = Json.MAPPER.readTree(mistake);
        feed(
                RealOdoo.generic(),
                settings -> (changes.has("accounts") ? settings : destinationIn(settings))
                        .setAll((ObjectNode) (changes.has("accounts") ? changes : changes.at("/destinations/0"))));

        Run run = bookonce("destination", "check", "erp");
        assertThat(run.exits(3)).contains(words, "Fix: ");
        assertThat(run.lines())
                .filteredOn(line -> line.contains("FAILED"))
                .singleElement()
                .asString()
                .startsWith(check);
    }

    @Test
    void aChangeIsCheckedAtOnceAndNothingIsSentUntilItPasses() {
        feed(RealOdoo.generic(), settings -> {});
        sell("10.00");
        deliverAll();

        assertThat(Run.withInput(
                                "{\"accounts\": {\"liabilities:tips\": \"99999999\"}}",
                                () -> bookonce("shop", "change", "-"))
                        .ok())
                .contains("The check of destination erp", "FAILED", "no active account with the code 99999999");
        sell("20.00");
        deliver();
        assertThat(destination().path("reason").asString())
                .contains("Nothing is sent until its check passes", "99999999");
        assertThat(inOdoo.moves()).hasSize(2);

        books.call("PATCH", "/settings", "{\"accounts\": null}").ok();
        bookonce("destination", "resume", "erp").ok();
        deliverAll();
        assertOdooHasTheBooks();
    }

    @Test
    void aCompanyInAnotherCurrencyIsNamedAndGetsNothing() {
        feed(RealOdoo.german(), settings -> {});
        sell("10.00");
        deliver();

        assertThat(bookonce("destination", "check", "erp").exits(3)).contains("The shop's books are in USD");
        assertThat(destination().path("state").asString()).isEqualTo("stopped");
        assertThat(inOdoo.moves()).isEmpty();
    }

    @Test
    void whatIsMappedIsUsed() {
        GermanShop.move(shop);
        odoo = RealOdoo.german();
        String shelf = "Shelf " + shop.domain();
        odoo.create(
                "stock.location",
                "{'name': %s, 'location_id': %s}",
                shelf,
                odoo.search("stock.warehouse", "lot_stock_id", "[]").get(0).at("/lot_stock_id/0"));
        String exportTax = odoo.search(
                        "account.tax",
                        "name",
                        "[['type_tax_use', '=', 'sale'], ['amount', '=', 0], ['name', 'like', 'EX']]")
                .get(0)
                .path("name")
                .asString();
        feed(odoo, settings -> {
            settings.putObject("accounts").put("revenue:goods", "8120");
            destinationIn(settings).putObject("taxes").put("export", exportTax);
            destinationIn(settings).putObject("locations").put(PracticeShop.MAIN_LOCATION, "WH/Stock/" + shelf);
        });
        shop.place(GermanShop.to("CH", item("MUG", 1, "10.00"))).pay().fulfil();
        book();

        bookonce("destination", "check", "erp").ok();
        JsonNode sale = inOdoo.lines().get(0);
        assertThat(sale.path("account_code").asString()).isEqualTo("8120");
        assertThat(sale.path("tax_ids")).hasSize(1);
        assertThat(sale.path("tax_tag_ids")).isNotEmpty();
        assertThat(inOdoo.transfers().get(0).at("/location_id/1").asString()).endsWith(shelf);
    }

    @Test
    void aUserWithTheRightsThatTheCheckNamesCanBookAndOneWithoutIsToldWhich() {
        RealOdoo admin = RealOdoo.generic();
        RealOdoo user = admin.asThePlainUser();
        long id = user.user();
        Function<String, Long> group = admin::reference;
        admin.write("res.users", id, "{'group_ids': [[6, 0, [%s]]]}", group.apply("base.group_user"));
        feed(admin, settings -> destinationIn(settings).put("apiKey", user.key()));
        assertThat(bookonce("destination", "check", "erp").exits(3))
                .contains("Invoicing: Administrator; Products: Create; Contact: Creation; Inventory: User");

        admin.write(
                "res.users",
                id,
                "{'group_ids': [[6, 0, %s]]}",
                Stream.of(
                                "base.group_user",
                                "account.group_account_manager",
                                "product.group_product_manager",
                                "base.group_partner_manager")
                        .map(group)
                        .toList());
        assertThat(bookonce("destination", "check", "erp").exits(3)).contains("give that user Inventory: User.");
        shop.place(basket(item("SKU-" + shop.domain(), 2, "10.00").taxed(shop.domain(), "0.05"))
                        .currency("SEK", "0.1"))
                .pay("20.00", shop.domain())
                .pay()
                .fulfil();
        sync();
        deliver();
        assertThat(destination().path("reason").asString())
                .startsWith("Nothing is sent until its check passes.")
                .contains("Inventory: User");
        assertThat(inOdoo.moves()).isEmpty();

        admin.write("res.users", id, "{'group_ids': [[4, %s]]}", group.apply("stock.group_stock_user"));
        bookonce("destination", "resume", "erp").ok();
        deliverAll();
        bookonce("destination", "check", "erp").ok();
        assertOdooHasTheBooks();
    }
}

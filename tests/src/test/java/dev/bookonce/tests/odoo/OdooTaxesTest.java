package dev.bookonce.tests.odoo;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.GermanShop.to;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Customer;
import dev.bookonce.tests.world.GermanShop;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Judged by the tags that Odoo's own return is made of. */
class OdooTaxesTest extends WithOdoo {
    @BeforeEach
    void connect() {
        feedTheGermanCompany();
    }

    private PracticeOrder sell(String country, String price, String rate) {
        return shop.place(to(country, item("PEN", 1, price).taxed("VAT", rate))).pay();
    }

    private PracticeOrder sellTo(Customer firm, String country, Item... items) {
        return shop.place(to(country, items).checkout(checkout -> checkout.forCompany(firm)))
                .pay();
    }

    /** Such as {@code 8400 -100.00 19%}. */
    private List<String> revenue() {
        return inOdoo.linesOn("revenue").stream()
                .map(line -> line.path("account_code").asString() + " "
                        + OdooBooks.amount(line, "balance").setScale(2) + " "
                        + odoo.read("account.tax", line.at("/tax_ids/0").asLong(), "name")
                                .path("name")
                                .asString())
                .toList();
    }

    @Test
    void eachSaleIsInItsBoxAndOnItsAccountWithNoMapping() {
        PracticeOrder export = shop.place(to("CH", item("PEN", 1, "10.00"))).pay();
        sync();
        Stream.<Runnable>of(
                        () -> sellTo(GermanShop.DUTCH_FIRM, "NL", item("PEN", 1, "20.00")),
                        () -> sell("FR", "100.00", "0.19"),
                        () -> sell("NL", "200.00", "0.21"),
                        () -> sell("DE", "300.00", "0.07"),
                        () -> shop.place(to("DE", item("CAP", 1, "400.00").taxed("VAT", "0.19")))
                                .pay(),
                        () -> export.refundAmount("4.00"))
                .forEach(step -> {
                    step.run();
                    sync();
                });

        assertThat(bookonce("destination", "check", "erp").ok())
                .contains(
                        "export: the tax 0% EX; in box 43; revenue on 8120",
                        "goods to EU businesses: the tax 0% EU D; in box 41; revenue on 8125",
                        "sales at 19% in DE: the tax 19%; in box 81_BASE and 81_TAX; tax on 1776",
                        "sales at 21% in NL: the tax 21.0% NL");
        deliverAll();

        assertThat(revenue())
                .containsExactly(
                        "8120 -10.00 0% EX",
                        "8125 -20.00 0% EU D",
                        "8400 -100.00 19%",
                        "8400 -200.00 21.0% NL VAT",
                        "8300 -300.00 7%",
                        LivedInCompany.OWN_INCOME + " -400.00 19%",
                        "8120 4.00 0% EX");
        assertThat(inOdoo.boxes())
                .isEqualTo(Map.of(
                        "43", "6.000", "41", "20.000", "81_BASE", "500.000", "81_TAX", "95.000", "86_BASE", "300.000",
                        "86_TAX", "21.000", "OSS", "242.000"));
    }

    @Test
    void theShopsOwnRevenueAccountsWinOverTheProductsAndItsClearingAccountCanBeMatched() {
        change(settings -> GermanShop.nameTheSeller(settings.put("chart", "skr03")));
        shop.place(to("NL", item("CAP", 1, "100.00").taxed("VAT", "0.21"))).pay("121.00", "paypal");
        book();

        assertThat(revenue()).containsExactly("8320 -100.00 21.0% NL VAT");
        accountant.matchAll(inOdoo.lines().stream()
                .filter(line -> line.path("account_code").asString().equals("1792")));
        assertThat(OdooBooks.sum(inOdoo.linesOn("the bank itself").stream())).isEqualByComparingTo("121.00");
    }

    @Test
    void aServiceThatNoActiveTaxFitsStopsBeforeItsEntryAndNamesTheLineToAdd() {
        sell("DE", "10.00", "0.19");
        book();
        sellTo(GermanShop.DUTCH_FIRM, "NL", GermanShop.service("100.00"));
        sync();
        deliver();

        assertThat(destination().path("reason").asString())
                .startsWith("INV-000002 is not booked. Odoo has no active tax for services to EU businesses")
                .contains("\"taxes\": {\"reverse_charge\": \"0% EU\"}");
        assertThat(inOdoo.moves()).hasSize(2);

        change(settings -> {
            GermanShop.nameTheSeller(settings);
            destinationIn(settings).putObject("taxes").put("reverse_charge", "0% EU");
        });
        sellTo(GermanShop.DUTCH_FIRM, "NL", item("PEN", 1, "20.00"));
        bookonce("destination", "resume", "erp").ok();
        book();
        assertThat(inOdoo.boxes()).containsEntry("21", "100.000").containsEntry("41", "20.000");
    }

    @Test
    void twoTaxesOfOneRateInDifferentBoxesAreAskedAbout() {

        long twin = odoo.call(
                        "account.tax",
                        "copy",
                        "{'ids': [%s], 'default': {'name': %s, 'amount': 7}}",
                        odoo.only(
                                "account.tax",
                                "[['name', '=', %s], ['type_tax_use', '=', 'sale'], ['company_id', '=', 1]]",
                                "19%"),
                        unique("Odd"))
                .path(0)
                .asLong();
        try {
            sell("DE", "10.00", "0.07");
            sync();
            deliver();
        } finally {
            odoo.write("account.tax", twin, "{'active': false}");
        }

        assertThat(destination().path("reason").asString())
                .startsWith("Nothing is sent until its check passes. Odoo has several taxes for sales at 7% in DE")
                .contains("liabilities:tax:DE:7", unique("Odd"));
        assertThat(inOdoo.moves()).isEmpty();
    }

    @Test
    void inItalyFourPerCentIsNeverThePensionContribution() {
        moveTheUserTo("Sorella", settings -> settings.putObject("seller").put("country", "IT"));
        sell("IT", "100.00", "0.04");
        sync();
        deliver();
        assertThat(destination().path("reason").asString())
                .contains("\"taxes\": {\"liabilities:tax:IT:4\": \"4%\"}")
                .doesNotContain("INPS");

        odoo.write(
                "account.tax",
                odoo.only(
                        "account.tax",
                        "[['name', '=', %s], ['type_tax_use', '=', 'sale'], ['active', 'in', [true, false]]]",
                        "4%"),
                "{'active': true}");
        bookonce("destination", "resume", "erp").ok();
        deliverAll();
        assertThat(revenue()).singleElement().asString().endsWith(" -100.00 4%");
    }

    @Test
    void aBranchUsesItsParentsTaxesAndAccounts() {
        moveTheUserTo("Filiale", GermanShop::nameTheSeller);
        shop.place(to("DE", item("PEN", 1, "100.00").taxed("VAT", "0.19")))
                .pay()
                .refundAmount("11.90");
        shop.place(to("CH", item("PEN", 1, "10.00"))).pay();
        book();

        assertThat(revenue()).containsExactlyInAnyOrder("8400 -100.00 19%", "8400 10.00 19%", "8120 -10.00 0% EX");
        assertThat(odoo.read(
                                "account.move",
                                inOdoo.move("INV-000001").path("id").asLong(),
                                "company_id")
                        .at("/company_id/1")
                        .asString())
                .isEqualTo("Filiale");
    }

    @Test
    void theAuditFindsALineThatWasMovedToAnotherAccountOrOutOfItsBoxEvenAfterARewind() {
        beMinutesAgo(120);
        shop.place(to("CH", item("PEN", 1, "10.00"))).fulfil();
        sync();
        shop.place(to("CH", item("PEN", 1, "20.00"))).fulfil();
        book();
        assertThat(audit()).isEmpty();

        List<JsonNode> sales = inOdoo.linesOn("revenue");
        odoo.write(
                "account.move.line",
                sales.get(0).path("id").asLong(),
                "{'account_id': %s}",
                odoo.only("account.account", "[['code', '=', '8200']]"));
        accountant.edit(sales.get(1), "{'tax_ids': [[5]]}");
        bookonce("destination", "rewind", "erp", "0").ok();
        deliverAll();

        assertThat(audit())
                .satisfiesExactlyInAnyOrder(
                        finding -> assertThat(finding)
                                .matches(".*INV-000001 has 0.00 on the account 8120 .*, and was posted with -10.00."),
                        finding -> assertThat(finding)
                                .endsWith("INV-000002 has 0.00 in the return's box 43, and was posted with -20.00."));
    }

    private void moveTheUserTo(String company, Consumer<ObjectNode> seller) {
        long id = odoo.only("res.company", "[['name', '=', %s]]", company);
        RealOdoo user = odoo.asThePlainUser();
        odoo.write(
                "res.users",
                user.user(),
                "{'company_ids': [[6, 0, [%s]]], 'company_id': %s, 'group_ids': [[6, 0, %s]]}",
                id,
                id,
                Stream.of(
                                "base.group_user",
                                "account.group_account_manager",
                                "product.group_product_manager",
                                "base.group_partner_manager")
                        .map(odoo::reference)
                        .toList());
        change(settings -> {
            seller.accept(settings);
            destinationIn(settings).put("apiKey", user.key()).put("stock", false);
        });
    }
}

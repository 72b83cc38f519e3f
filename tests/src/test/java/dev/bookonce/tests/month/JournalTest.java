package dev.bookonce.tests.month;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.duty;
import static dev.bookonce.practice.Item.giftCard;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static dev.bookonce.practice.Item.tip;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.table.Cell;
import dev.bookonce.table.CellList;
import dev.bookonce.table.RowFormat;
import dev.bookonce.table.ShopPartitions;
import dev.bookonce.tests.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

class JournalTest extends InAMonth {
    private String export(String... options) {
        return bookonce(Stream.concat(Stream.of("export", "journal", "--month", "2026-11"), Stream.of(options))
                        .toArray(String[]::new))
                .ok();
    }

    @Test
    void m9GiftCardsAndTipsAreOwedAndAreNoRevenue() {
        shop.place(giftCard("50.00"), tip("3.00")).pay();
        shop.place(item("MUG", 1, "20.00")).pay("20.00", "gift_card");
        sync();

        assertThat(balances(NOVEMBER))
                .containsExactly(
                        "assets:clearing:shopify_payments 53.00",
                        "liabilities:gift-cards -30.00",
                        "liabilities:tips -3.00",
                        "revenue:goods -20.00");
        assertThat(report(NOVEMBER).path("giftCards"))
                .map(cards -> fields(cards, "opening", "sold", "spent", "outstanding"))
                .containsExactly("0.00 50.00 20.00 30.00");
        assertThat(report(DECEMBER).path("giftCards"))
                .map(cards -> fields(cards, "opening", "sold", "spent", "outstanding"))
                .containsExactly("30.00 0.00 0.00 30.00");
    }

    @Test
    void t3TaxThatAChannelRemitsIsKeptApart() {
        shop.place(item("MUG", 1, "100.00").taxed("State", "0.08"), shipping("5.00"), duty("2.00"))
                .pay();
        shop.place(item("MUG", 1, "100.00").taxedByChannel("State", "0.08")).pay();
        sync();

        assertThat(balances(NOVEMBER))
                .contains(
                        "liabilities:tax:US:OR:8 -8.00",
                        "liabilities:channel-tax -8.00",
                        "revenue:shipping -5.00",
                        "liabilities:duties -2.00");
    }

    @Test
    void aDaysRateAndATillsRoundingHaveAccountsOfTheirOwnAndLeaveNothingReceivable() {
        shop.place(basket(item("MUG", 3, "33.33")).currency("EUR", "1.1234"))
                .exchangeRate("1.2")
                .pay("50.00")
                .pay();
        shop.place(item("CAP", 1, "9.98")).payInCash("10.00");
        sync();

        assertThat(balances(NOVEMBER))
                .containsExactly(
                        "assets:clearing:cash 10.00",
                        "assets:clearing:shopify_payments 119.99",
                        "revenue:goods -122.31",
                        "expenses:exchange -7.66",
                        "expenses:rounding -0.02");
    }

    @Test
    void receivablesAreListedByOrderWithTheirAgeAsTheyStoodAtThePeriodsEnd() {
        PracticeOrder onTerms = shop.place(item("MUG", 1, "100.00")).fulfil();
        on("11-20");
        onTerms.pay("30.00");
        shop.place(item("CAP", 1, "5.00")).fulfil();
        on("12-10");
        onTerms.pay();
        sync();

        assertThat(report(NOVEMBER).path("openItems"))
                .map(item -> fields(item, "kind", "orderName", "days", "amount"))
                .containsExactly("order #1001 29 70.00", "order #1002 10 5.00", "payment #1001 10 30.00");
        assertThat(report(DECEMBER).path("openItems"))
                .as("In the running month, as of today")
                .map(item -> fields(item, "orderName", "days"))
                .startsWith("#1002 20");
        assertThat(books.get("/open-items?to=2026-12-31").at("/items/0/days").asInt())
                .isEqualTo(20);
        world.pass(Duration.ofDays(60));
        assertThat(report(DECEMBER).path("ageing"))
                .map(aged -> fields(aged, "days", "orders", "amount"))
                .containsExactly("31-60 1 5.00");
    }

    @Test
    void theLongestMatchingKeyRenamesAnAccount() {
        configure(settings -> settings.putObject("accounts")
                .put("assets:receivable", 1400)
                .put("assets:clearing", "1360")
                .put("assets:clearing:paypal", "1362")
                .put("revenue", "Sales: online")
                .put("liabilities:tax:US:OR:6.25", "2200"));
        shop.place(item("MUG", 1, "16.00").taxed("State", "0.0625"))
                .fulfil()
                .pay("4.00", "PayPal")
                .pay("6.00", "Cash on Delivery (COD)");
        sync();

        assertThat(balances(NOVEMBER))
                .containsExactly("1400 7.00", "1360 6.00", "1362 4.00", "2200 -1.00", "Sales: online -16.00");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "assets:recievable | 1400 | The accounts are: assets:receivable,",
                "assets:bank:main | 1200 | is no account",
                "asset | 1 | is no account",
                "assets:clearing:Pay Pal | 1362 | assets:clearing:pay_pal",
                "assets:clearing:gift_card | 1 | liabilities:gift-cards",
                "liabilities:tax:DE:0.19 | 1776 | in per cent",
                "liabilities:tax:de:19 | 1776 | in capitals",
                "liabilities:tax:DE:BE:19 | 1776 | is no account",
                "assets:bank | =SUM(A1) | starts with a letter or a digit",
                "assets:bank | a  1 USD | no two spaces",
                "assets:bank | a;b | no semicolon",
                "assets:bank | '' | code or name"
            })
    void aBadKeyOrNameIsRefusedByName(String key, String name, String why) {
        assertThatThrownBy(() ->
                        configure(settings -> settings.putObject("accounts").put(key, name)))
                .hasMessageStartingWith("accounts." + key + " ")
                .hasMessageContaining(why);
    }

    @Test
    void eachFormatIsAsItsProgramWantsIt() {
        configure(settings ->
                settings.putObject("accounts").put("assets:receivable", "610").put("revenue", "200"));
        shop.place(item("MUG", 1, "10.00")).fulfil();
        shop.place(item("MUG", 1, "5.00")).fulfil();
        sync();

        assertThat(export("--format", "xero").replace("\"", "").lines())
                .startsWith(
                        "*Narration,*Date,Description,*AccountCode,*TaxRate,*Amount,TrackingName1,TrackingOption1,TrackingName2,TrackingOption2",
                        "Invoice INV-000001, order #1001 (1),01 Nov 2026,assets:receivable,610,Tax Exempt,10.00,,,,",
                        "Invoice INV-000001, order #1001 (1),01 Nov 2026,revenue:goods,200,Tax Exempt,-10.00,,,,");
        assertThat(export("--format", "QuickBooks", "--by", "day")
                        .replace("\"", "")
                        .lines())
                .containsExactly(
                        "Journal No.,Journal Date,Account Name,Debits,Credits,Description,Name",
                        "BO-2026-11-01-USD,11/01/2026,610,15.00,,The day's trade of acme.myshopify.com,Shopify",
                        "BO-2026-11-01-USD,11/01/2026,200,,15.00,The day's trade of acme.myshopify.com,");
        assertThat(export().replace("\"", "").lines())
                .hasSize(5)
                .startsWith(
                        "date,number,reference,description,account,debit,credit,currency,orderId,happenedOn,ownAccount,memo");
        bookonce("export", "payments", "--month", "2026-11", "--by", "day").complaint(2);
        bookonce("export", "journal", "--month", "2026-11", "--format", "sage").complaint(2);
    }

    @Test
    void aJournalThatIsTooLongForXeroIsSavedInFilesThatEachBalance(@TempDir Path folder) throws IOException {
        IntStream.range(0, 70)
                .forEach(i -> shop.place(item("MUG", 1, "10.00").taxed("State", "0.1"))
                        .pay());
        sync();

        assertThat(bookonce("export", "journal", "--month", "2026-11", "--format", "xero")
                        .err())
                .contains("350 rows", "--dir");
        assertThat(export("--format", "xero", "--dir", folder.toString())).startsWith("Saved 2 files");
        assertThat(Files.readAllLines(folder.resolve("journal-0001.csv")))
                .hasSize(301)
                .last()
                .asString()
                .contains("Payment");
        assertThat(Files.readAllLines(folder.resolve("journal-0002.csv"))).hasSize(51);
        assertThat(bookonce("export", "journal", "--month", "2026-11", "--format", "xero", "--dir", folder.toString())
                        .complaint(1))
                .contains("is not empty");
    }

    @Test
    void theReportExitsWithThreeIfABalanceDiffersFromItsList() {
        sell("100.00");
        String id = shop.payments().payOut();
        world.sweep();
        bookonce("report", "--month", "2026-11").ok();
        Cell<ObjectNode> part = new ShopPartitions(shop.domain())
                .list("payout#" + id, new RowFormat<>(ObjectNode.class, List.of(older -> {})))
                .cell(CellList.id(0));
        part.update(world.ports().table(), stored -> {
            ObjectNode lost = Json.object();
            lost.putArray("items");
            return lost;
        });
        on("12-01");

        Run run = bookonce("report", "--month", "2026-11");
        run.exits(3);
        assertThat(run.lines()).contains("assets:clearing:shopify_payments | USD | 0.00 | 100.00 | DIFFERS");
        assertThat(bookonce("close", "2026-11").exits(3)).contains("a balance differs from its list");
    }

    @Test
    void aGiftCardThatBearsTaxIsStillOwed() {
        shop.place(giftCard("50.00").taxed("VAT", "0.19")).pay();
        sync();

        assertThat(balances(NOVEMBER)).contains("liabilities:gift-cards -50.00");
    }

    @Test
    void anOrdersAgeDoesNotDependOnTheOrderOfBooking() {
        PracticeOrder order = shop.place(item("MUG", 1, "100.00")).pay();
        on("11-25");
        order.edit(edit -> edit.add(item("CAP", 1, "50.00")));
        sync();
        on("12-01");

        assertThat(fields(report(NOVEMBER).at("/openItems/0"), "since", "days", "amount"))
                .isEqualTo("2026-11-25 5 50.00");
    }
}

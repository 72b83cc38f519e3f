package dev.bookonce.tests.ubl;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.duty;
import static dev.bookonce.practice.Item.giftCard;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static dev.bookonce.practice.Item.tip;
import static dev.bookonce.tests.world.GermanShop.to;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.Basket;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.tests.histories.VatTrade;
import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.GermanShop;
import dev.bookonce.tests.world.InAWorld;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class UblTest extends InAWorld {
    @TempDir
    Path scratch;

    @BeforeEach
    void moveToGermany() {
        GermanShop.move(shop);
        configure(GermanShop::nameTheSeller);
    }

    @Test
    @Tag("slow")
    void theValidatorAcceptsEachKindOfSaleAndTheDocumentsOfRandomHistories() throws Exception {
        var mustang = new Mustang();
        sell(to("DE", item("MUG", 3, "19.99").titled("<b>Mug</b> & \u0001 saucer"))
                        .taxed("VAT", "0.19")
                        .taxesIncluded()
                        .contact(contact -> contact.withNote("#1 and #2").withPoNumber("PO 7")))
                .refund("MUG", 1);
        sync();
        books.call(
                        "PATCH",
                        "/documents/INV-000001",
                        "{\"buyer\":{\"company\":\"Example GmbH\",\"taxId\":\"12/345/67890\"}}")
                .ok();
        sell(to("FR", item("MUG", 1, "50.00"), shipping("5.00")).taxed("TVA", "0.2"));
        shop.place(to("FR", item("MUG", 1, "50.00"))
                        .checkout(
                                sale -> sale.forCompany(GermanShop.FRENCH_FIRM).net(30)))
                .fulfil();
        sell(to("CH", item("MUG", 1, "50.00"), duty("4.00")));
        sell(to(
                "DE",
                item("MUG", 1, "100.00").taxed("VAT", "0.19"),
                item("BOOK", 1, "100.00").taxed("VAT", "0.07"),
                shipping("10.00").taxed("VAT", "0.19", "0.95").taxed("VAT", "0.07", "0.35")));
        sell(to(
                        "DE",
                        item("MUG", 2, "48.00"),
                        item("FREE", 1, "0.00"),
                        shipping("10.00").discounted("10.00"))
                .discount("19.20")
                .taxed("VAT", "0.19"));
        sell(to("SE", item("MUG", 1, "499.00")).taxed("Moms", "0.25").currency("SEK", "0.0871"));
        sell(to("DE", item("MUG", 1, "10.00"), giftCard("25.00"), tip("1.00")).taxed("VAT", "0.19"));
        LongStream.range(0, 15).forEach(seed -> VatTrade.play(seed, shop, () -> world.pass(Duration.ofMinutes(1))));
        sync();

        Path folder = Files.createDirectory(scratch.resolve("ubl"));
        for (JsonNode document : books.issued()) {
            ApiReply reply = ubl(fields(document, "number"));
            assertThat(reply.status()).as(reply.body()).isEqualTo(200);
            Files.writeString(folder.resolve(fields(document, "number") + ".xml"), reply.body());
        }
        Mustang.Verdict verdict = mustang.validate(folder);

        assertThat(verdict.exitCode()).as(verdict.report()).isZero();
        assertThat(verdict.report()).doesNotContain("<error", "<warning");
        assertThat(verdict.report().lines().filter(line -> line.contains("Parsed PDF") && line.contains("XML:valid")))
                .hasSameSizeAs(books.issued());
    }

    @Test
    @Tag("slow")
    void theValidatorRejectsAWrongTotal() throws Exception {
        var mustang = new Mustang();
        sell(to("DE", item("MUG", 1, "100.00")).taxed("VAT", "0.19"));
        sync();
        Path folder = Files.createDirectory(scratch.resolve("ubl"));
        Files.writeString(folder.resolve("wrong.xml"), ubl("INV-000001").body().replace(">119.00<", ">118.00<"));

        assertThat(mustang.validate(folder).exitCode()).isNotZero();
    }

    @Test
    void anInvoiceSaysWhatIsLeftToPayAndWhyItHasNoTax() {
        shop.place(to("FR", item("MUG", 1, "50.00"))
                        .checkout(
                                sale -> sale.forCompany(GermanShop.FRENCH_FIRM).net(30)))
                .pay("20.00")
                .fulfil();
        sync();

        assertThat(ubl("INV-000001").body())
                .contains(
                        "<cbc:DueDate>2026-02-14<",
                        "<cbc:CompanyID>FR40303265045<",
                        "<cbc:ID>AE<",
                        "Reverse charge",
                        "<cbc:PayableAmount currencyID=\"EUR\">30.00<");
    }

    @Test
    void whatTheStandardCannotExpressIsRefusedWithTheReason() {
        sell(basket(item("MUG", 1, "100.00")).taxed("State", "0.0625").taxed("City", "0.01"));
        sell(to("DE", item("MUG", 1, "100.00").taxed("VAT", "0.19", "30.00")));
        sell(basket(item("MUG", 1, "100.00")).anonymous());
        sync();
        configure(settings -> {});
        sell(to("DE", item("MUG", 1, "100.00")));
        sync();

        assertThat(books.issued())
                .map(invoice -> ubl(fields(invoice, "number")))
                .allMatch(reply -> reply.status() == 422)
                .map(ApiReply::body)
                .satisfiesExactly(
                        stacked -> assertThat(stacked)
                                .contains("INV-000001 cannot be an e-invoice", "several taxes on one amount"),
                        odd -> assertThat(odd).contains("no rate that its amount follows from"),
                        nobody -> assertThat(nobody).contains("the buyer's name"),
                        noTaxId -> assertThat(noTaxId).contains("seller.taxId"));
    }

    @Test
    void anInvoiceThatLackedTheSellersTaxIdIsIssuedAgainToTheSameBuyer() {
        configure(settings -> {});
        sell(to("DE", item("MUG", 1, "100.00")).taxed("VAT", "0.19"));
        sync();
        configure(GermanShop::nameTheSeller);
        books.call("PATCH", "/documents/INV-000001", "{\"buyer\":{\"name\":\"Sample Customer\"}}")
                .ok();

        assertThat(List.of("CN-000001", "INV-000002"))
                .allSatisfy(number -> assertThat(ubl(number).body())
                        .contains("DE136695976", "PayableAmount currencyID=\"EUR\">0.00<"));
    }

    private PracticeOrder sell(Basket basket) {
        PracticeOrder order = shop.place(basket).pay();
        world.pass(Duration.ofMinutes(1));
        return order;
    }

    private ApiReply ubl(String number) {
        return books.call("GET", "/documents/" + number + "/ubl", "");
    }
}

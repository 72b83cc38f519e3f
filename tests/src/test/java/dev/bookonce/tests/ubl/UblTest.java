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

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Customer;
import dev.bookonce.tests.histories.VatTrade;
import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.GermanShop;
import dev.bookonce.tests.world.InAWorld;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class UblTest extends InAWorld {
    private static final List<String> PROFILES = List.of("", "xrechnung", "peppol");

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
        configure(UblTest::nameTheSellerInFull);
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
        shop.place(toTheDutchFirm(item("MUG", 1, "50.00"), item("FREE", 1, "0.00"), GermanShop.service("20.00")))
                .pay("70.00", "bank_deposit")
                .refund("MUG", 1);
        shop.place(to("DE", item("MUG", 1, "10.00"))
                        .taxed("VAT", "0.19")
                        .checkout(sale ->
                                sale.forCompany(Customer.named("Muster AG").withTaxId("DE811569869"))))
                .pay("11.90", "cash");
        LongStream.range(0, 15).forEach(seed -> VatTrade.play(seed, shop, () -> world.pass(Duration.ofMinutes(1))));
        sync();

        Path folder = Files.createDirectory(scratch.resolve("ubl"));
        for (JsonNode document : books.issued()) {
            String number = fields(document, "number");
            // Peppol delivers only to those that have a VAT id.
            for (String profile : document.at("/buyer/taxId").asString("").matches("[A-Z]{2}.*")
                    ? PROFILES
                    : PROFILES.subList(0, 2)) {
                ApiReply reply = ubl(number, profile);
                assertThat(reply.status()).as(reply.body()).isEqualTo(200);
                Files.writeString(folder.resolve(number + profile + ".xml"), reply.body());
            }
        }
        Mustang.Verdict verdict = mustang.validate(folder);

        assertThat(verdict.exitCode()).as(verdict.report()).isZero();
        assertThat(verdict.report()).doesNotContain("<error", "<warning");
        assertThat(verdict.report().lines().filter(line -> line.contains("Parsed PDF") && line.contains("XML:valid")))
                .hasSameSizeAs(folder.toFile().list());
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
    @Tag("slow")
    void theValidatorKnowsTheRulesOfXrechnung() throws Exception {
        var mustang = new Mustang();
        configure(UblTest::nameTheSellerInFull);
        sell(to("DE", item("MUG", 1, "100.00")).taxed("VAT", "0.19"));
        sync();
        Path folder = Files.createDirectory(scratch.resolve("ubl"));
        Files.writeString(
                folder.resolve("wrong.xml"),
                ubl("INV-000001", "xrechnung").body().replaceFirst("<cbc:Telephone>.*", ""));

        assertThat(mustang.validate(folder).report()).contains("BR-DE-6");
    }

    @Test
    void goodsToAnEuBusinessHaveTheirOwnCategoryWithTheDeliveryAndAServiceIsAReverseCharge() {
        sell(toTheDutchFirm(item("MUG", 1, "50.00")));
        sync();
        sell(toTheDutchFirm(GermanShop.service("50.00")));
        sync();

        assertThat(flat("INV-000001", ""))
                .contains(
                        "<cbc:ID>K<",
                        "VATEX-EU-IC",
                        "<cbc:ActualDeliveryDate>2026-01-15</cbc:ActualDeliveryDate><cac:DeliveryLocation><cac:Address><cac:Country><cbc:IdentificationCode>NL<")
                .doesNotContain(">AE<");
        assertThat(flat("INV-000002", ""))
                .contains("<cbc:ID>AE<", "VATEX-EU-AE")
                .doesNotContain(">K<");
    }

    @ParameterizedTest
    @CsvSource({"shopify_payments, 68", "cash, 10", "gift_card, 97", "Bank Deposit, 58", "'', 58"})
    void itSaysHowItWasPaidOrIsToBe(String gateway, String code) {
        configure(UblTest::nameTheSellerInFull);
        PracticeOrder order = shop.place(to("DE", item("MUG", 1, "50.00")));
        var unused = gateway.isEmpty() ? order.fulfil() : order.pay("50.00", gateway);
        sync();

        assertThat(flat("INV-000001", "")).contains("<cbc:PaymentMeansCode>" + code + "<");
        assertThat(
                        flat("INV-000001", "")
                                .contains(
                                        "<cbc:PaymentID>INV-000001</cbc:PaymentID><cac:PayeeFinancialAccount><cbc:ID>DE02120300000000202051<"))
                .isEqualTo(code.equals("58"));
    }

    @Test
    void aProfileNamesAllThatItLacksAndTakesTheSettingsWithNoNewInvoice() {
        shop.place(to("DE", item("MUG", 1, "50.00")).contact(contact -> contact.withEmail(null)))
                .fulfil();
        sync();
        String plain = ubl("INV-000001").body();

        assertThat(ubl("INV-000001", "xrechnung").body())
                .contains(
                        "cannot be an e-invoice for XRechnung",
                        "seller.email and seller.phone and seller.iban",
                        "details.email");
        configure(UblTest::nameTheSellerInFull);
        assertThat(ubl("INV-000001").body()).isEqualTo(plain);
        books.call(
                        "PATCH",
                        "/documents/INV-000001",
                        "{\"details\": {\"email\": \"buyer@example.com\", \"reference\": \"991-12345-67\"}}")
                .ok();

        assertThat(flat("INV-000001", "xrechnung"))
                .contains("xrechnung_3.0", "<cbc:BuyerReference>991-12345-67<", "schemeID=\"EM\">buyer@example.com<");
        assertThat(ubl("INV-000001", "peppol").body()).contains("for Peppol", "the buyer's taxId");
        assertThat(ubl("INV-000001", "zugferd").body()).contains("profile must be one of");
    }

    @ParameterizedTest
    @CsvSource({
        "NL, NL123456782B01, 9944\">NL123456782B01<",
        "BE, BE 0477.472.701, 0208\">0477472701<",
        "SE, SE556188840401, 0007\">5561888404<",
        "BE, BE0477472702, no Peppol address"
    })
    void aBuyersPeppolAddressFollowsFromTheirVatId(String country, String vatId, String expected) {
        sell(to(country, item("MUG", 1, "50.00"))
                .checkout(sale -> sale.forCompany(Customer.named("A firm").withTaxId(vatId))));
        sync();

        assertThat(ubl("INV-000001", "peppol").body()).contains(expected);
    }

    @ParameterizedTest
    @CsvSource({"iban, DE02120300000000202052", "email, two@one@example.com", "phone, ask us", "oss, yes"})
    void aSellersDetailThatNoBuyerCouldUseIsRefused(String key, String value) {
        assertThat(books.call("PATCH", "/settings", Json.write(Map.of("seller", Map.of(key, value))))
                        .body())
                .contains("seller." + key + " must be");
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
                        "<cbc:ID>K<",
                        "Intra-Community supply",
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
        return ubl(number, "");
    }

    private ApiReply ubl(String number, String profile) {
        return books.call("GET", "/documents/" + number + "/ubl?profile=" + profile, "");
    }

    /** With no white space between its elements. */
    private String flat(String number, String profile) {
        return ubl(number, profile).body().replaceAll(">\\s+<", "><");
    }

    private static Basket toTheDutchFirm(Item... items) {
        return to("NL", items).checkout(sale -> sale.forCompany(GermanShop.DUTCH_FIRM));
    }

    private static void nameTheSellerInFull(ObjectNode settings) {
        GermanShop.nameTheSeller(settings);
        settings.withObject("seller")
                .put("email", "books@example.com")
                .put("phone", "+49 30 000000")
                .put("iban", "de02 1203 0000 0000 2020 51");
    }
}

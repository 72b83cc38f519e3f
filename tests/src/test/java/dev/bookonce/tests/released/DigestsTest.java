package dev.bookonce.tests.released;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.feed.Address;
import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.DocumentNumber;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.Particulars;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.queue.Message;
import dev.bookonce.tests.world.ShopBooks;
import dev.bookonce.tests.world.World;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Digests are stored, and sent to ERPs. These values were worked out apart from this code, and can never change. */
class DigestsTest {
    @Test
    void anEventKey() {
        assertThat(Message.Delivery.eventKey("acme.myshopify.com", "1001", "orders/paid", "e-1", "abc"))
                .isEqualTo("2268a9dba0cec84944c16a83e9700d7d");
        assertThat(Message.Delivery.eventKey("acme.myshopify.com", null, "shop/redact", null, "abc"))
                .isEqualTo("0aa34502b7e9da2981e5ae42dd464e2e");
    }

    @ParameterizedTest
    @CsvSource({
        "ORDER,   PRODUCT,        1fc5774341, 06f0b48377a5651932ceeb86da8781a4",
        "UPDATE,  SHIPPING,       dbe7f9af7a, 33742ea09376a7d14ca9cf4aee1c427b",
        "RETURN,  TIP,            cb3567cc15, 9e4e1eec26c3417c238e68238ec450f8",
        "UNKNOWN, GIFT_CARD,      689ea0a6b9, 518cbd039012b1ad2b5ce41825b58ee9",
        "ORDER,   DUTY,           667428e36e, b0e7c8fc518497dbf2e17497234e9a32",
        "UPDATE,  FEE,            6494e08606, 0ab48db199cbdeb534c8fb5b76893c97",
        "RETURN,  ADDITIONAL_FEE, 8de861b993, da3ee8d9ee2942a2d1f28bea22098d91",
        "UNKNOWN, ADJUSTMENT,     71b0ff4104, d3a9d0397ef42eeec4fe1268ddabbb02",
        "ORDER,   UNKNOWN,        1f70cd7415, 3a96ebc8240df7148bd99c22b062f1d1"
    })
    void aSalesFingerprintAndItsDocumentsFiscalHash(
            Sale.Action action, LineKind kind, String fingerprint, String fiscalHash) {
        var net = new BigDecimal("50.00");
        var tax = new BigDecimal("9.50");
        var total = new BigDecimal("59.50");
        var sale = new Sale(
                "Sale/1",
                action,
                new Sale.Item(kind, "1", "Mug", "MUG"),
                2,
                new Money(total, "EUR"),
                Money.ZERO,
                new Money(tax, "EUR"),
                List.of(),
                Money.ZERO);
        var line = new Line(
                kind,
                "Mug",
                "MUG",
                null,
                2,
                null,
                net,
                tax,
                total,
                List.of(),
                null,
                null,
                null,
                null,
                null,
                null,
                List.of("Sale/1"));
        var document = new Document(
                new Document.Heading(
                        new DocumentNumber("INV-1", null),
                        DocumentKind.INVOICE,
                        "#1",
                        LocalDate.EPOCH,
                        List.of(),
                        null,
                        null),
                new Figures("EUR", net, tax, total, List.of(), null, "EUR", tax, total, BigDecimal.ONE, List.of(line)),
                new Particulars(null, null, null, null, null, null, null, null, null, null, null, null),
                new Buyer("Zoë", null, null, null, null, null, null, null, null),
                Details.NONE);

        assertThat(sale.fingerprint()).isEqualTo(fingerprint);
        assertThat(document.fiscalHash()).isEqualTo(fiscalHash);
    }

    @Test
    void theHashesOfABuyerAndOfDetails() {
        var address = new Address("name", "co", "1", "2", "city", "prov", "zip", "DE");

        assertThat(Buyer.at(address, "tax").hash()).isEqualTo("1b7bd13ed072940b03029f8dd1e48bf7");
        assertThat(new Details("n", "r", "e", address).hash()).isEqualTo("c6dde3c503dd585e397dbc8a6f83ae4c");
    }

    @Test
    void theIdOfEachKindOfEntry(@TempDir Path directory) {
        var world = new World(directory);

        var shop = world.newShopify("acme.myshopify.com");
        ShopBooks books = world.connect(shop, settings -> {});
        shop.place(basket(item("MUG", 1, "10.00")).id("1001")).pay();
        world.sweep();
        books.call("PATCH", "/documents/INV-000001", "{\"details\":{\"note\":\"n\"}}")
                .ok();
        books.call("PATCH", "/documents/INV-000001", "{\"buyer\":{\"name\":\"n\"}}")
                .ok();

        assertThat(books.feed())
                .extracting(entry -> fields(entry, "type", "id"))
                .containsExactly(
                        "invoice.issued entry_4e2a5a86e7ac5acbb00873c3a54b8e2e",
                        "payment.recorded entry_1910013dd1a2495e651d5acc10f67b33",
                        "stock.moved entry_6907a950c310700ff5e6a6ff778c4abc",
                        "document.updated entry_60b691f8dc651b1637dc7736cffb0614",
                        "credit_note.issued entry_26870c30c03aa348478327ff80637f53",
                        "invoice.issued entry_47082dc4bdf61d6518c5ced4ce812733");
    }
}

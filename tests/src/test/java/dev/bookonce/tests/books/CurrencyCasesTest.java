package dev.bookonce.tests.books;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.Network;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

@ParameterizedClass
@EnumSource(Watching.class)
class CurrencyCasesTest extends BooksCase {

    @Test
    void theCreditNoteKeepsTheOrdersRateAndTheRefundTakesTheLoss() {
        var order = shop.place(basket(item("MUG", 1, "85.00")).currency("EUR", "1.17647"))
                .pay();
        then(() -> order.exchangeRate("1.29412").refund("MUG", 1));

        assertThat(fields(books.document("CN-000001"), "currency", "total", "shopCurrency", "shopTotal"))
                .isEqualTo("EUR 85.00 USD 100.00");
        assertThat(books.data("payment.*"))
                .map(payment -> fields(payment, "kind", "amount", "shopAmount", "fxDifference"))
                .containsExactly("payment 85.00 100.00 0.00", "refund 85.00 110.00 -10.00");
    }

    @Test
    void aPaymentAtABetterRateIsAGain() {
        var order = shop.place(basket(item("MUG", 1, "100.00")).currency("EUR", "1.10"));
        then(() -> order.exchangeRate("1.15").pay());

        assertThat(fields(books.document("INV-000001"), "shopTotal", "exchangeRate"))
                .isEqualTo("110.00 1.1");
        assertThat(books.data("payment.*"))
                .map(payment -> fields(payment, "fxDifference"))
                .containsExactly("5.00");
    }

    @Test
    void theLastReversalAbsorbsTheRounding() {
        var order = shop.place(basket(item("MUG", 3, "1.00")).currency("EUR", "1.33333"))
                .pay();
        then(() -> order.refund("MUG", 1), () -> order.refund("MUG", 1), () -> order.refund("MUG", 1));

        assertThat(books.issued())
                .map(document -> fields(document, "shopTotal"))
                .containsExactly("4.00", "1.33", "1.33", "1.34");
    }

    @Test
    void yenHaveNoPlaces() {
        var order = shop.place(basket(item("MUG", 1, "1000")).currency("JPY", "0.0067"))
                .pay();
        then(order::touch);

        assertThat(fields(books.document("INV-000001"), "net", "tax", "total", "shopTotal"))
                .isEqualTo("1000 0 1000 6.70");
        assertThat(books.payments()).containsExactly("payment 1000");
    }

    @Test
    void dinarsHaveThreePlaces() {
        shop.currency("KWD").place(item("MUG", 1, "1.250")).pay();
        end();

        assertThat(fields(books.document("INV-000001"), "tax", "total", "shopTotal"))
                .isEqualTo("0.000 1.250 1.250");
    }

    @Test
    void anotherSpellingOfTheSameOrderChangesNothing() {
        var order = shop.place(item("MUG", 1, "13.50")).pay();
        end();
        List<JsonNode> before = books.feed();

        Http asItIs = Network.to(shop);
        world.ports().http().serve(shop.domain(), request -> {
            String reply = ((Http.Reply) asItIs.send(request)).body().replace("\"13.5\"", "\"13.50\"");
            return new Http.Reply(200, Map.of(), Json.write(withKeysReversed(Json.MAPPER.readTree(reply))));
        });
        then(order::touch);

        assertThat(books.feed()).isEqualTo(before);
        assertThat(books.status(order)).isEqualTo("booked");
    }

    private static Object withKeysReversed(JsonNode node) {
        if (!node.isObject()) {
            return node.isArray()
                    ? node.valueStream()
                            .map(CurrencyCasesTest::withKeysReversed)
                            .toList()
                    : node;
        }
        var reversed = new TreeMap<String, Object>(Comparator.reverseOrder());
        node.forEachEntry((key, value) -> reversed.put(key, withKeysReversed(value)));
        return reversed;
    }
}

package dev.bookonce.tests.odoo;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.Http;
import dev.bookonce.runtime.Vault;
import dev.bookonce.tests.relay.Erp;
import dev.bookonce.tests.world.InAWorld;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

/** What needs no Odoo. */
class OdooSettingsTest extends InAWorld {
    private final Erp server = new Erp();

    private static ObjectNode odoo(ObjectNode settings) {
        return settings.withArray("destinations")
                .addObject()
                .put("name", "erp")
                .put("kind", "odoo")
                .put("url", "https://odoo.example/odoo/invoices?debug=1")
                .put("database", "erp");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
{}                                              | destinations[0].apiKey is required
{"database": null}                              | destinations[0].database is required
{"kind": "sap"}                                 | destinations[0].kind must be one of: webhook, odoo
{"kind": null}                                  | destinations[0].database needs "kind": "odoo"
{"secret": "x"}                                 | destinations[0].secret is not for the kind odoo
{"taxes": {"liabilities:tax:DE": "19%"}}        | destinations[0].taxes.liabilities:tax:DE is neither
{"locations": {"Main": "WH/Stock"}}             | destinations[0].locations.Main must be the id
{"bookedOnceThrough": {"paypal": "October"}}    | destinations[0].bookedOnceThrough.paypal must be a date
{"startOn": "1.11.2026"}                        | destinations[0].startOn must be a date
""")
    void aMistakeIsRefusedByName(String changes, String error) {
        assertThatThrownBy(() ->
                        configure(settings -> odoo(settings).setAll((ObjectNode) Json.MAPPER.readTree(changes))))
                .hasMessageStartingWith(error);
    }

    @Test
    void theKeyOutlastsOtherChangesIsNeverSentToANewAddressAndGoesWithItsDestination() {
        world.ports().http().serve("odoo.example", server);
        configure(settings -> odoo(settings).put("apiKey", "k3y"));
        books.call("POST", "/secrets", "{\"webhookSecret\": \"new\"}").ok();
        configure(OdooSettingsTest::odoo);
        books.get("/destinations/erp/check");

        assertThat(server.calls().get(0).url()).hasToString("https://odoo.example/json/2/res.users/context_get");
        assertThat(server.calls().get(0).headers()).containsEntry("Authorization", "bearer k3y");
        assertThat(world.ports().vault().read(Vault.settingsOf(shop.domain())).orElseThrow())
                .doesNotContain("k3y");
        assertThatThrownBy(() -> configure(settings -> odoo(settings).put("url", "https://other.example")))
                .hasMessageContaining("apiKey is required");
        configure(settings -> {});
        assertThat(world.ports().vault().read(Vault.erpKeysOf(shop.domain()))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "200 | <html>",
                "200 | {}",
                "200 | null",
                "302 | ''",
                "404 | <html>",
                "500 | {\"message\": \"Boom\"}"
            })
    void whatDoesNotAnswerAsOdooDoesHasTakenNothingAndIsTriedAgain(int status, String body) {
        world.ports().http().serve("odoo.example", request -> new Http.Reply(status, Map.of(), body));
        configure(settings -> odoo(settings).put("apiKey", "k3y"));
        shop.place(item("MUG", 1, "10.00")).pay();
        sync();
        world.relay();

        assertThat(fields(books.get("/destinations").at("/items/1"), "state", "position"))
                .isEqualTo("retrying 0");
        assertThat(books.get("/destinations/erp/check").path("ok").asBoolean()).isFalse();
    }
}

package dev.bookonce.tests.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bookonce.contract.json.Fields;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.contract.settings.InvoiceOn;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.contract.settings.ShopDomain;
import dev.bookonce.contract.settings.ShopSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class SettingsTest {
    private static final String LEAST =
            "{\"domain\": \"acme\", \"webhookSecrets\": [\"s3cret\"], \"accessToken\": \"t0ken\"}";

    @Test
    void theDefaultsAreTheSafeOnes() {
        ShopSettings settings =
                read("{'destinations': [{'name': 'erp', 'url': 'https://erp.example', 'secret': 'whsec_c2VjcmV0'}]}");

        assertThat(settings.adminUrl()).hasToString("https://acme.myshopify.com");
        assertThat(settings.trigger()).isEqualTo(InvoiceOn.PAID_OR_FULFILLED);
        assertThat(((Destination.Webhook) settings.destinations().get(0)).idempotent())
                .isFalse();
        assertThat(settings.eraseBuyer()).isFalse();
        assertThat(settings + " " + settings.destinations()).doesNotContain("s3cret", "t0ken", "whsec_");
    }

    @Test
    void namingTheDefaultPlatformChangesNoStoredByte() {
        ShopSettings named = read("{'platform': 'Shopify'}");

        assertThat(named.platform()).isEqualTo(Platform.SHOPIFY);
        assertThat(Json.write(named)).isEqualTo(Json.write(read("{}"))).doesNotContain("platform");
    }

    @Test
    void whatIsStoredReadsBackTheSame() {
        ShopSettings settings = read("""
                {'bookFrom': '2026-01-01T00:00:00+01:00', 'invoiceOn': 'Fulfilled', 'invoiceSeries': {'prefix': 'R-', 'first': 7},
                 'destinations': [{'name': 'erp', 'url': 'http://127.0.0.1:1', 'secret': 'whsec_c2VjcmV0', 'lookupUrl': 'https://e.example/{id}'}]}
                """);

        assertThat(SettingsReader.read(Json.object(settings))).isEqualTo(settings);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Acme",
                " acme.myshopify.com ",
                "https://acme.myshopify.com/",
                "ACME.myshopify.com/admin/orders",
                "https://admin.shopify.com/store/acme/orders"
            })
    void aShopIsKnownHoweverItIsTyped(String typed) {
        assertThat(ShopDomain.typed(typed)).isEqualTo("acme.myshopify.com");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'invoceOn': 'paid'}                                 | invoceOn
            {'platform': 'magento'}                              | platform
            {'invoiceOn': 'shipped'}                             | invoiceOn
            {'domain': 'www.acme.com'}                           | domain
            {'webhookSecrets': 's3cret'}                         | webhookSecrets
            {'webhookSecrets': ['']}                             | webhookSecrets
            {'accessToken': null}                                | accessToken
            {'clientId': 'id'}                                   | accessToken
            {'accessToken': null, 'clientId': 'id'}              | clientSecret
            {'adminUrl': 'http://acme.myshopify.com'}            | adminUrl
            {'adminUrl': 'http://127.0.0.1.example.com'}         | adminUrl
            {'bookFrom': '2026-01-01'}                           | bookFrom
            {'invoiceSeries': {'prefix': '2026'}}                | invoiceSeries.prefix
            {'invoiceSeries': {'first': 0}}                      | invoiceSeries.first
            {'creditNoteSeries': {'prefix': 'inv-'}}             | creditNoteSeries.prefix
            {'destinations': [{'name': 'erp', 'uri': 'x'}]}      | destinations[0].uri
            {'destinations': [{'name': 'erp', 'url': 'https://e.example', 'secret': 's3cret'}]} | destinations[0].secret
            """)
    void whatCouldNotWorkIsRefusedByNameAndNoSecretIsRepeated(String changes, String field) {
        assertThatThrownBy(() -> read(changes))
                .isInstanceOfSatisfying(
                        InvalidInput.class,
                        invalid -> assertThat(invalid.field()).isEqualTo(field))
                .hasMessageNotContainingAny("s3cret", "t0ken");
    }

    @Test
    void brokenJsonIsPlacedAndNotQuoted() {
        assertThatThrownBy(() -> Fields.parse("{\n\"accessToken\": t0ken}".getBytes(UTF_8), "shops.json"))
                .hasMessageStartingWith("shops.json is not valid JSON")
                .hasMessageContaining("line 2")
                .hasMessageNotContaining("t0ken");
    }

    private static ShopSettings read(String changes) {
        return SettingsReader.read(
                Json.read(LEAST, ObjectNode.class).setAll(Json.read(changes.replace('\'', '"'), ObjectNode.class)));
    }
}

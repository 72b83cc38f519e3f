package dev.bookonce.tests.prestashop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.contract.settings.ShopSettings;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a merchant types or pastes into a PrestaShop shop's settings. */
class PrestaShopSettingsTest {
    private static ShopSettings with(String key, Object value) {
        return SettingsReader.read(Json.object()
                .put("platform", "prestashop")
                .put("url", "https://shop.example")
                .put("webserviceKey", "K".repeat(32))
                .set(key, Json.MAPPER.valueToTree(value)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "/",
                "/api",
                "/api/orders?ws_key=KEY",
                "/webservice/dispatcher.php?url=orders",
                "/index.php?controller=cart",
                "/admin123abc/",
                "/secret/index.php?controller=AdminDashboard&token=1",
                "/secret/index.php/sell/orders/6/view?_token=1",
                "/secret/sell/orders/?_token=1"
            })
    void anAddressMayBePastedFromTheApiOrTheBackOffice(String page) {
        for (String shop :
                List.of("https://shop.example", "https://shop.example/apiary", "https://shop.example/admin-supplies")) {
            assertThat(with("url", shop + page).url()).hasToString(shop);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "/",
                "/index.php",
                "/index.php?controller=AdminDashboard&token=1",
                "/index.php/sell/orders/6/view?_token=1",
                "/sell/orders/?_token=1"
            })
    void theBackOfficeMayBePastedFromAnyOfItsPages(String page) {
        ShopSettings settings = with("backOfficeUrl", "https://shop.example/admin123abc" + page);

        assertThat(settings.backOfficeUrl()).hasToString("https://shop.example/admin123abc");
        assertThat(SettingsReader.read(Json.object(settings))).isEqualTo(settings);
    }

    @Test
    void whatCouldNotWorkIsRefusedByName() {
        assertThatThrownBy(() -> with("webserviceKey", "K".repeat(31)))
                .hasMessageContaining("webserviceKey is too short")
                .hasMessageNotContaining("KKK");
        assertThatThrownBy(() -> with("webhookSecrets", List.of("secret")))
                .hasMessageContainingAll("webhookSecrets", "sends no webhooks");
        assertThatThrownBy(() -> with("webhookUrl", "https://hooks.example"))
                .hasMessageContainingAll("webhookUrl", "sends no webhooks");
        assertThatThrownBy(() -> with("backOfficeUrl", "https://shop.example/"))
                .hasMessageContaining("must have the back office's folder");
        assertThatThrownBy(() -> with("backOfficeUrl", "javascript://shop.example/admin1"))
                .hasMessageContaining("backOfficeUrl must be an https:// URL");
        assertThatThrownBy(() -> with("consumerKey", "ck_1")).hasMessageContaining("is not for a shop on PrestaShop");
    }

    @Test
    void aLongerKeyAndManageSubscriptionsDoNoHarm() {
        assertThat(with("webserviceKey", "K".repeat(40)).webserviceKey()).hasSize(40);
        assertThat(with("manageSubscriptions", false)).isEqualTo(with("manageSubscriptions", true));
    }
}

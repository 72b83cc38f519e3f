package dev.bookonce.tests.prestashop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.aws.Loopback;
import dev.bookonce.tests.cli.Run;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** {@code bookonce trial}, on all the orders that were recorded from the real PrestaShop. */
@Tag("slow")
class PrestaShopTrialTest {
    private final RecordedWebservice shop = new RecordedWebservice();

    private Run trial() throws IOException {
        try (var server = new Loopback(exchange -> {
            var reply = (Http.Reply) shop.send(new Http.Request(exchange.getRequestURI(), Map.of(), null, 0));
            Loopback.reply(exchange, reply.status(), reply.body().getBytes(UTF_8));
        })) {
            String settings = Json.object()
                    .put("platform", "prestashop")
                    .put("url", server.url().toString())
                    .put("webserviceKey", "K".repeat(32))
                    .toString();
            return Run.withInput(settings, () -> Run.of(List.of("trial", "-", "--days=3660")));
        }
    }

    @Test
    void everyOrderThatIsBookedAgreesWithItsOwnFiguresAndTheOthersAreNamed() throws IOException {
        RecordedPrestaShopLivesTest.lives()
                .forEach(life -> InARecordedPrestaShop.steps(life).forEach(shop::show));

        Run run = trial();

        assertThat(run.exits(3))
                .contains("23 orders read", "Not in these totals: 3 orders", "with no credit slip")
                .doesNotContain("booked, and")
                .doesNotContainIgnoringCase("shopify");
        assertThat(run.lines())
                .contains(
                        "booked | 20",
                        "documents | EUR | 1302.76 | 1323.47 | -20.71 | 0.00",
                        "payments | EUR | 1341.05 | 1341.05 | 0.00 | 0.00",
                        "tax | EUR | 199.78 | 201.21 | -1.43 | 0.00",
                        "tax | JPY | 1317 | 1317 | 0 | 0",
                        "payments | USD | 22.78 | 22.78 | 0.00 | 0.00");
    }
}

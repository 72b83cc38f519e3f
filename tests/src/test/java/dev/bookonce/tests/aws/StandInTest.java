package dev.bookonce.tests.aws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.local.Main;
import dev.bookonce.local.stack.LocalApp;
import dev.bookonce.local.stack.LocalOptions;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** {@code bookonce local --aws-endpoint}, with the sample orders. */
@Tag("slow")
class StandInTest {

    @Test
    void theSampleOrderIsInvoicedOnceAndCreditedOnceAfterARestart(@TempDir Path data) {
        invoiceRestartAndCredit(Moto.shared().url(), data);
    }

    @Test
    @Tag(LocalStack.TAG)
    void andSoItIsOnLocalStack(@TempDir Path data) {
        try (LocalStack localStack = LocalStack.start()) {
            invoiceRestartAndCredit(localStack.url(), data);
        }
    }

    private static void invoiceRestartAndCredit(URI endpoint, Path data) {
        var options = new LocalOptions(0, 0, data, Duration.ofSeconds(5), endpoint);
        try (LocalApp app = LocalApp.startWithPracticeShop(options)) {
            assertThat(send(app, "order.json", "orders/paid")).containsExactly("  INV-000001  USD 96.12");
        }
        try (LocalApp app = LocalApp.startWithPracticeShop(options)) {
            assertThat(send(app, "order-refunded.json", "orders/updated"))
                    .containsExactly("  INV-000001  USD 96.12", "  CN-000001  USD 24.30");
        }

        var template = new Template();
        JsonNode forSam = Json.MAPPER.readTree(data.resolve("sam-env.json")).get("Parameters");
        assertThat(forSam.propertyNames())
                .containsExactlyInAnyOrderElementsOf(template.resources("AWS::Serverless::Function").stream()
                        .flatMap(function -> template.environment(function).keySet().stream())
                        .filter(variable -> !variable.equals("JAVA_TOOL_OPTIONS"))
                        .distinct()
                        .toList());
        assertThat(forSam.get("STAND_IN_URL").asString()).startsWith("http://host.docker.internal:");
    }

    /** Returns the lines that list the order's documents. */
    private static List<String> send(LocalApp app, String file, String topic) {
        var out = new StringWriter();
        int status = Main.commandLine()
                .setOut(new PrintWriter(out))
                .execute(
                        "send",
                        SampleEvents.FOLDER.resolve("webhooks").resolve(file).toString(),
                        "--topic=" + topic,
                        "--times=3",
                        "--port=" + app.webhookUrl().getPort(),
                        "--api-port=" + app.apiUrl().getPort());
        assertThat(status).isZero();
        assertThat(out.toString()).contains("#1042 is booked");
        return out.toString().lines().filter(line -> line.startsWith("  ")).toList();
    }
}

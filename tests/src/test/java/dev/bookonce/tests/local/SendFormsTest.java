package dev.bookonce.tests.local;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.client.ApiClient;
import dev.bookonce.contract.json.Timestamps;
import dev.bookonce.local.stack.LocalApp;
import dev.bookonce.local.stack.LocalOptions;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.tests.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** {@code bookonce send} reads an order however it was saved. */
@Tag("slow")
class SendFormsTest {
    private static LocalApp app;
    private static int lastId = 5000;

    @TempDir
    Path directory;

    @BeforeAll
    static void start(@TempDir Path data) {
        app = LocalApp.startWithPracticeShop(new LocalOptions(0, 0, data, Duration.ofHours(1), null));
    }

    @AfterAll
    static void stop() {
        app.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"order\": %s}",
                "{\"orders\": [%s]}",
                "{\"count\": 2, \"orders\": [%s, %s]}",
                "[%s, %s]",
                "[{\"order\": %s}, {\"order\": %s}]",
                "%s\r\n%s\r\n"
            })
    void everyOrderInAWrapperIsBookedAsABareOneIs(String form) throws IOException {
        int first = lastId + 1;
        Object[] orders = Stream.generate(SendFormsTest::order)
                .limit(form.split("%s", -1).length - 1)
                .toArray();

        String out = send(Files.writeString(directory.resolve("orders.json"), form.formatted(orders), UTF_16))
                .ok();

        assertThat(out).contains("#" + first + " is booked", "#" + lastId + " is booked");
        assertThat(out.lines().filter(line -> line.endsWith("EUR 25.00"))).hasSameSizeAs(orders);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-05-01T10:00:00-05:00",
                "2024-05-01 10:00:00-05:00",
                "2024-05-01T10:00:00-0500",
                "2024-05-01 10:00:00 -0500",
                "2024-05-01 10:00-05",
                "2024-05-01 20:30:00.000+0530",
                "2024-05-01 15:00:00 UTC",
                " 2024-05-01t15:00:00z "
            })
    void everySpellingOfATimeIsTheSameMoment(String time) throws IOException {
        send(order().replace("2024-05-01T15:00:00Z", time)).ok();

        assertThat(Timestamps.parse(time)).contains(Instant.parse("2024-05-01T15:00:00Z"));
        assertThat(ApiClient.local(app.apiUrl())
                        .shop(PracticeShopify.DOMAIN)
                        .at("orders", "" + lastId)
                        .get(JsonNode.class)
                        .toString())
                .contains("\"2024-05-01T15:00:00Z\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s",
                "[%s]",
                "{\"data\": {\"order\": %s}}",
                "{\"data\": {\"orders\": {\"edges\": [{\"node\": %s}]}}}",
                "{\"orders\": {\"nodes\": [%s]}}",
                "%s\n{\"id\": \"gid://shopify/LineItem/2\", \"__parentId\": \"gid://shopify/Order/1\"}"
            })
    void anExportOfTheGraphQlApiIsRefusedWithTheFormThatIsWanted(String form) throws IOException {
        assertThat(send(form.formatted("{\"id\": \"gid://shopify/Order/1\", \"name\": \"#1\"}"))
                        .complaint(1))
                .contains("GraphQL", "webhooks and its REST API", "line_items");
    }

    @Test
    void aTimeWithNoOffsetIsRefusedByName() throws IOException {
        assertThat(send(order().replace("T15:00:00Z", " 15:00:00")).complaint(1))
                .contains("created_at", "offset");
    }

    @Test
    void aBadOrderIsNamedAndTheRestAreBooked() throws IOException {
        Run run = send("[{\"id\": 7}, " + order() + "]");

        assertThat(run.complaint(1)).contains("1 of the 2");
        assertThat(run.out()).contains("Item 1 of", "line_items", "#" + lastId + " is booked");
    }

    @Test
    void aFileWithNoOrderOrABrokenLineSaysSo() throws IOException {
        assertThat(send("{\"orders\": []}").complaint(1)).contains("nothing to send");
        assertThat(send(order() + "\n" + order() + "\n{\"id\": }").complaint(1)).contains("line 3");
    }

    @Test
    void aWrapperBelongsToItsTopic() throws IOException {
        send(order()).ok();

        assertThat(send("{\"refunds\": [{\"id\": 9, \"order_id\": " + lastId + "}]}", "--topic=refunds/create")
                        .ok())
                .contains("#" + lastId + " is booked");
        assertThat(send("{\"order\": {\"id\": " + lastId + "}}", "--topic=returns/approve")
                        .ok())
                .contains("#" + lastId + " is booked");
    }

    private static String order() {
        return """
                {"id": %d, "currency": "EUR", "financial_status": "paid", "created_at": "2024-05-01T15:00:00Z", \
                "line_items": [{"id": 1, "title": "Mug", "quantity": 2, "price": 12.50}]}""".formatted(++lastId);
    }

    private Run send(String text, String... options) throws IOException {
        return send(Files.writeString(directory.resolve("orders.json"), text), options);
    }

    private static Run send(Path file, String... options) {
        var command = List.of(
                "send",
                file.toString(),
                "--port=" + app.webhookUrl().getPort(),
                "--api-port=" + app.apiUrl().getPort());
        return Run.of(Stream.concat(command.stream(), Stream.of(options)).toList());
    }
}

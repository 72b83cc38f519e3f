package dev.bookonce.tests.aws;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.aws.AwsClients;
import dev.bookonce.contract.json.Json;
import dev.bookonce.lambda.AwsPorts;
import dev.bookonce.lambda.Features;
import dev.bookonce.lambda.ShopJobs;
import dev.bookonce.local.stack.Practice;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.ShopServer;
import dev.bookonce.queue.Job;
import dev.bookonce.queue.WakeUp;
import dev.bookonce.shops.Shops;
import dev.bookonce.support.Sleeper;
import dev.bookonce.table.Cell;
import dev.bookonce.tests.cli.Run;
import dev.bookonce.tests.world.Lambdas;
import dev.bookonce.tests.world.StoredRows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** docs/restoring.md, from DynamoDB's backup to a clean audit. CloudFormation is a stub that says whether the stack is paused. */
@Tag("slow")
class RestoreOnMotoTest {
    @AutoClose
    private static Moto moto;

    private final Properties before = (Properties) System.getProperties().clone();
    private final PracticeShop shop = new PracticeShop("acme.myshopify.com", Clock.systemUTC());
    private final Map<String, JsonNode> erp = new LinkedHashMap<>();
    private final List<String> pushes = new ArrayList<>();
    private final List<AutoCloseable> opened = new ArrayList<>();
    private final AwsClients aws = AwsClients.at(moto.url());
    private Template stack;
    private AwsPorts ports;
    private ObjectNode settings;
    private boolean paused;
    private Instant updatedAt = Instant.EPOCH;

    @TempDir
    Path directory;

    @BeforeAll
    static void startMoto() {
        moto = Moto.start();
    }

    @BeforeEach
    void deployAndTrade() throws IOException {
        System.setProperty("aws.endpointUrl", moto.url().toString());
        System.setProperty(
                "aws.endpointUrlCloudFormation",
                keep(new Loopback(exchange ->
                                Loopback.reply(exchange, 200, described().getBytes(UTF_8))))
                        .url()
                        .toString());
        Loopback receiver = keep(new Loopback(exchange -> {
            JsonNode entry = Json.MAPPER.readTree(exchange.getRequestBody().readAllBytes());
            pushes.add(entry.path("id").asString());
            erp.put(entry.path("id").asString(), entry);
            Loopback.reply(exchange, 204, new byte[0]);
        }));
        settings = Json.object(
                Practice.settings(shop, keep(ShopServer.start(shop, 0)).url()));
        settings.putArray("destinations")
                .addObject()
                .put("name", "erp")
                .put("url", receiver.url().toString())
                .put("secret", "whsec_c2VjcmV0");
        deploy();
        addShop();
        shop.place(item("MUG", 2, "10.00")).pay();
        work();
    }

    @AfterEach
    void stop() throws Exception {
        System.setProperties(before);
        for (AutoCloseable part : opened) {
            part.close();
        }
    }

    @Test
    void aBackupIsPutInPlaceAndNoNumberOrEntryIsGivenOutTwice() throws IOException {
        PracticeOrder refunded = shop.place(item("HAT", 2, "5.00")).pay();
        new ShopJobs(ports).run(new Job(shop.domain(), Instant.now()));
        String backup = backUpAndRestore();
        long head = call("GET", "").path("head").asLong();
        shop.place(item("CAP", 3, "20.00")).pay().fulfil();
        refunded.refund("HAT", 1);
        work();
        List<JsonNode> later = erp.values().stream()
                .filter(entry -> entry.path("seq").asLong() > head)
                .toList();

        assertThat(restore(backup).ok())
                .contains(
                        "Entries " + (head + 1) + " to " + erp.size() + " are withdrawn",
                        "erp has had them up to " + erp.size(),
                        "eventbridge has had none",
                        "Nothing was changed");
        assertThat(restore(backup, "--yes").complaint(1)).contains("Paused=true");
        paused = true;
        updatedAt = Instant.now();
        assertThat(restore(backup, "--yes").complaint(1)).contains("Try again at");
        assertThat(call("GET", "").path("head").asInt()).isEqualTo(erp.size());
        updatedAt = Instant.EPOCH;
        restore(backup, "--yes").ok();
        restore(backup, "--yes").ok();

        assertThat(withdrawn()).isEqualTo(later);
        withdraw(later);
        addShop();
        assertThatTheAuditIsClean();
        assertThat(numbers()).containsExactlyInAnyOrder("INV-000001", "INV-000002", "INV-000004", "CN-000002");
    }

    @Test
    void aNewStackTakesUpTheTableAndTheBucketOfADeletedOne() {
        shop.place(PackagedFunctionsTest.incompressibleItems()).pay();
        work();
        Template deleted = stack;
        deploy();
        paused = true;

        assertThat(restore(deleted.name("Table"), "--yes").complaint(1)).contains("--bucket");
        assertThat(restore(deleted.name("Table"), "--bucket", deleted.name("Bucket"), "--yes")
                        .exits(3))
                .contains("bookonce shop add");
        addShop();
        shop.place(item("CAP", 1, "20.00")).pay();

        assertThatTheAuditIsClean();
        assertThat(numbers()).containsExactly("INV-000001", "INV-000002", "INV-000003");
        assertThat(call("GET", "/documents/INV-000002").path("lines")).hasSize(40);
    }

    @ParameterizedTest
    @CsvSource({
        "counters, 3, too damaged to rule out",
        "registration, 0, are withdrawn",
        "destination, 3, How far erp had got cannot be read"
    })
    void aDamagedTableIsRestoredTooAndWhatItStillTellsIsUsed(String row, int exitCode, String said) throws IOException {
        String backup = backUpAndRestore();
        shop.place(item("CAP", 3, "20.00")).pay();
        work();
        var rows = new StoredRows(shop.domain());
        ports.table()
                .write(Map.of(
                                "counters",
                                rows.counters(),
                                "registration",
                                new Cell<>(Shops.keyOf(shop.domain()), ObjectNode.class),
                                "destination",
                                rows.destination("erp"))
                        .get(row)
                        .set(Json.object().put("garbled", 1)));
        paused = true;

        assertThat(restore(backup, "--yes").exits(exitCode)).contains(said);

        withdraw(withdrawn());
        assertThatTheAuditIsClean();
        assertThat(numbers()).containsExactly("INV-000001", "INV-000003");
    }

    @Test
    void aBackupOfAHistoryThatAnEarlierRestoreWithdrewIsRefused() {
        String early = backUpAndRestore();
        shop.place(item("CAP", 3, "20.00")).pay();
        work();
        String late = backUpAndRestore();
        paused = true;
        restore(early, "--yes").ok();
        work();

        assertThat(restore(late, "--yes").complaint(1)).contains("has begun other books");
    }

    @Test
    void whatWouldLoseBooksIsRefused() {
        String own = stack.name("Table");
        assertThat(restore(own, "--yes").complaint(1)).contains("the stack's own table");
        assertThat(restore("no-such-table", "--yes").complaint(1)).contains("AWS refused");
        assertThat(restore(new Provisioner(moto.url()).newStack().name("Table"), "--yes")
                        .complaint(1))
                .contains("lists no shop");

        Sleeper.REAL.sleep(Duration.ofSeconds(1));
        deploy();
        addShop();
        work();
        paused = true;
        assertThat(restore(own, "--yes").complaint(1)).contains("has begun other books");
    }

    private void assertThatTheAuditIsClean() {
        work();
        call("POST", "/audits");
        work();
        assertThat(fields(call("GET", "/audits").at("/items/0"), "faults", "unchecked"))
                .isEqualTo("0 0");
        assertThat(call("GET", "/audits").at("/items/0/entries").asInt()).isEqualTo(erp.size());
        assertThat(call("GET", "/feed").path("entries")).containsExactlyElementsOf(erp.values());
        assertThat(pushes).doesNotHaveDuplicates();
    }

    private void withdraw(List<JsonNode> entries) {
        entries.forEach(entry -> {
            erp.remove(entry.path("id").asString());
            pushes.remove(entry.path("id").asString());
        });
    }

    private void deploy() {
        stack = new Provisioner(moto.url()).newStack();
        var environment = new HashMap<>(stack.environment("Api"));
        environment.putAll(stack.environment("Relay"));
        ports = new AwsPorts(environment, aws, line -> {});
    }

    private void addShop() {
        new Lambdas(ports)
                .api("PUT", "/v1/shops/" + shop.domain(), Map.of(), settings.toString())
                .ok();
    }

    private void work() {
        new ShopJobs(ports).run(new Job(shop.domain(), Instant.now()));
        new Features(ports).relay().deliver(new WakeUp(shop.domain(), "erp"));
    }

    private JsonNode call(String method, String path) {
        return new Lambdas(ports)
                .api(method, "/v1/shops/" + shop.domain() + path, Map.of(), "")
                .ok();
    }

    private String backUpAndRestore() {
        String name = stack.name("Table") + "-" + UUID.randomUUID();
        String backup = aws.dynamoDb()
                .createBackup(create -> create.tableName(stack.name("Table")).backupName("nightly"))
                .backupDetails()
                .backupArn();
        aws.dynamoDb()
                .restoreTableFromBackup(restore -> restore.backupArn(backup).targetTableName(name));
        return name;
    }

    private Run restore(String... arguments) {
        return Run.of(Stream.concat(
                        Stream.of(
                                "restore",
                                "--stack",
                                stack.value("AWS::StackName"),
                                "--region",
                                Template.REGION,
                                "--save-in",
                                directory.toString()),
                        Stream.of(arguments))
                .toList());
    }

    private List<JsonNode> withdrawn() throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            List<Path> saved = files.toList();
            assertThat(saved).hasSize(1);
            return Files.readAllLines(saved.get(0).resolve("entries.jsonl")).stream()
                    .map(Json.MAPPER::readTree)
                    .toList();
        }
    }

    private List<String> numbers() {
        return erp.values().stream()
                .flatMap(entry -> entry.at("/data/number").stringValueOpt().stream())
                .toList();
    }

    private String described() {
        return """
<DescribeStacksResponse><DescribeStacksResult><Stacks><member>
<StackStatus>UPDATE_COMPLETE</StackStatus><LastUpdatedTime>%s</LastUpdatedTime>
<Parameters><member><ParameterKey>Paused</ParameterKey><ParameterValue>%s</ParameterValue></member></Parameters>
<Outputs><member><OutputKey>TableName</OutputKey><OutputValue>%s</OutputValue></member>
<member><OutputKey>BucketName</OutputKey><OutputValue>%s</OutputValue></member></Outputs>
</member></Stacks></DescribeStacksResult></DescribeStacksResponse>""".formatted(updatedAt, paused, stack.name("Table"), stack.name("Bucket"));
    }

    private <T extends AutoCloseable> T keep(T part) {
        opened.add(part);
        return part;
    }
}

package dev.bookonce.local.restore;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.aws.AwsClients;
import dev.bookonce.cli.base.ApiCommand;
import dev.bookonce.cli.base.ProgressBar;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.client.AwsAccount;
import dev.bookonce.client.DeployedStack;
import dev.bookonce.connect.Invitations;
import dev.bookonce.contract.json.Json;
import dev.bookonce.lambda.AwsPorts;
import dev.bookonce.lambda.Features;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.shops.Purge;
import dev.bookonce.shops.StoredDefaults;
import dev.bookonce.support.Words;
import dev.bookonce.table.Key;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.s3.S3Client;

/** {@code bookonce restore}. It works on the stack's table itself, with the user's own AWS credentials. */
@Command(
        name = "restore",
        description = "Replace a paused stack's books with those in another DynamoDB table. See docs/restoring.md.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class RestoreCommand implements Callable<Integer> {
    /** The time that an update of the stack takes, plus the longest that a function may run. */
    private static final Duration WINDING_DOWN = Duration.ofMinutes(10);

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "TABLE",
            description = "A backup that DynamoDB has restored, or the table of a deleted stack. It is only read.")
    String table;

    @Option(names = "--bucket", paramLabel = "NAME", description = "The bucket of that deleted stack.")
    @Nullable
    String bucket;

    @Option(names = "--yes", description = "Do it. Without this, it only shows what it would do.")
    boolean yes;

    @Option(
            names = "--save-in",
            paramLabel = "DIR",
            description = "Where to save the entries that are withdrawn (default: here).")
    Path directory = Path.of("");

    @Option(
            names = "--stack",
            required = true,
            paramLabel = "NAME",
            description = "The stack whose books are replaced.")
    String stackName;

    @Option(names = "--region", paramLabel = "NAME", description = "Its AWS region. Or set AWS_REGION.")
    @Nullable
    String region;

    @Option(names = "--profile", paramLabel = "NAME", description = "The AWS profile to act as. Or set AWS_PROFILE.")
    @Nullable
    String profile;

    @Override
    public Integer call() {
        var account = new AwsAccount(profile, region);
        DeployedStack stack = account.describe(stackName);
        if (table.equals(stack.output("TableName"))) {
            throw new Trouble(table + " is the stack's own table. Name the one that DynamoDB restored.");
        }
        try (AwsClients clients = AwsClients.of(account.credentials(), account.region())) {
            return restore(stack, clients, new Screen(spec.commandLine().getOut()));
        } catch (SdkException e) {
            throw new Trouble(
                    "AWS refused, or did not answer (" + e.getMessage() + "). The command is safe to run again.", e);
        }
    }

    private int restore(DeployedStack stack, AwsClients clients, Screen screen) {
        AwsPorts own = ports(stack, clients, stack.output("TableName"), stack.output("BucketName"));
        AwsPorts other = ports(stack, clients, table, requireNonNullElse(bucket, stack.output("BucketName")));
        var books = new Features(own);
        var backup = new Features(other);
        if (backup.shops().all().findAny().isEmpty()) {
            throw new Trouble(table + " lists no shop, so it does not hold BookOnce's books.");
        }
        Set<String> purged = backup.shops()
                .all()
                .filter(shop ->
                        Damage.unless(() -> books.purge().hasBegunFor(shop)).orElse(false))
                .map(ListedShop::domain)
                .collect(toCollection(TreeSet::new));
        List<ShopRestore> shops = ShopRestore.ofAll(backup, books, purged);
        if (shops.isEmpty()) {
            throw new Trouble("Every shop in " + table + " has been purged since, and a purge cannot be undone.");
        }
        if (bucket == null && shops.stream().noneMatch(ShopRestore::hasBooks)) {
            throw new Trouble(
                    "The stack has no books of its own, so it lacks the large documents too. Name the bucket that went with "
                            + table + " with --bucket; that may be " + stack.output("BucketName") + " itself.");
        }
        screen.line("Every row of " + stack.output("TableName") + " is replaced with those of " + table + ".");
        shops.forEach(shop -> shop.inWords().forEach(screen::line));
        purged.forEach(
                domain -> screen.line(
                        domain
                                + " has been purged since. Nothing of it is brought back, and any new books under its name stay as they are."));
        Optional<LeftCredentials> credentials =
                LeftCredentials.beside(table, clients.dynamoDb(), other.vault(), own.vault());
        credentials.ifPresent(found -> screen.line(found.inWords()));
        if (!yes) {
            shops.stream().flatMap(ShopRestore::doubts).forEach(screen::line);
            screen.line("Nothing was changed. To do it, pause the stack and add --yes.");
            return ExitCode.OK;
        }
        requireAtRest(stack);
        shops.stream()
                .filter(ShopRestore::withdraws)
                .forEach(shop -> screen.line("They are saved in " + saveWithdrawn(shop)));
        credentials.ifPresent(found -> screen.line(found.takeOver(backup.shops(), books.shops())));
        shops.forEach(ShopRestore::prepare);
        copyBucket(clients.s3(), stack.output("BucketName"));
        screen.line("Copied "
                + Words.count(
                        copyTable(
                                clients.dynamoDb(),
                                stack.output("TableName"),
                                rowsToSpare(backup, books, shops, purged)),
                        "row")
                + ".");
        List<String> left = shops.stream().flatMap(ShopRestore::takeUp).toList();
        left.forEach(screen::line);
        screen.line("The books are in place, and the stack is still paused. Go on with step "
                + (shops.stream().anyMatch(ShopRestore::withdraws) ? 4 : 5) + " of docs/restoring.md.");
        return left.isEmpty() ? ExitCode.OK : ApiCommand.NEEDS_A_PERSON;
    }

    private static void requireAtRest(DeployedStack stack) {
        if (!"true".equals(stack.parameters().get("Paused")) || !stack.status().endsWith("_COMPLETE")) {
            throw new Trouble(
                    "The stack is not paused, so nothing was changed. Run: sam deploy --parameter-overrides Paused=true");
        }
        Instant updatedAt = stack.updatedAt();
        if (updatedAt != null && updatedAt.plus(WINDING_DOWN).isAfter(Instant.now())) {
            throw new Trouble("Work from before the pause may still be running, so nothing was changed. Try again at "
                    + Words.time(updatedAt.plus(WINDING_DOWN)) + " UTC.");
        }
    }

    /** Uses a new directory each time, since a repeated run finds fewer entries and must not overwrite the first. */
    private Path saveWithdrawn(ShopRestore shop) {
        try {
            Path saved = Files.createTempDirectory(directory.toAbsolutePath(), "withdrawn-" + shop.domain + "-");
            Files.write(saved.resolve("destinations.txt"), shop.inWords());
            try (var out = new PrintWriter(Files.newBufferedWriter(saved.resolve("entries.jsonl")))) {
                shop.readWithdrawn(entry -> out.println(Json.write(entry)));
                new Screen(out).checkWritten();
            }
            return saved;
        } catch (IOException e) {
            throw new Trouble(
                    "The withdrawn entries cannot be saved in " + directory.toAbsolutePath()
                            + ", so nothing was changed. Choose another --save-in.",
                    e);
        }
    }

    private void copyBucket(S3Client s3, String own) {
        if (bucket != null && !bucket.equals(own)) {
            s3.listObjectsV2Paginator(list -> list.bucket(bucket))
                    .contents()
                    .forEach(object -> s3.copyObject(copy -> copy.sourceBucket(bucket)
                            .sourceKey(object.key())
                            .destinationBucket(own)
                            .destinationKey(object.key())));
        }
    }

    private static Predicate<Key> rowsToSpare(
            Features backup, Features books, List<ShopRestore> shops, Set<String> purged) {
        Set<Key> kept = books.ports()
                .table()
                .get(Stream.concat(Stream.of(StoredDefaults.KEY), shops.stream().flatMap(ShopRestore::keptKeys))
                        .toList())
                .keySet();
        Set<Key> replies = purged.stream()
                .flatMap(domain -> Stream.of(backup, books)
                        .flatMap(each -> each.savedReplies().rowsAbout(domain)))
                .collect(toSet());
        return Purge.rowsToSpare(purged)
                .or(replies::contains)
                .or(Invitations::isStoredAt)
                .or(kept::contains);
    }

    private long copyTable(DynamoDbClient dynamoDb, String own, Predicate<Key> spared) {
        // DynamoDB counts a table's rows only every few hours.
        long about = requireNonNullElse(
                dynamoDb.describeTable(describe -> describe.tableName(table))
                        .table()
                        .itemCount(),
                0L);
        try (var bar = new ProgressBar(spec.commandLine().getErr())) {
            return new TableCopy(dynamoDb, table, own, spared)
                    .run(copied -> bar.show(copied, Math.max(about, copied), "copying"));
        }
    }

    private AwsPorts ports(DeployedStack stack, AwsClients clients, String tableName, String bucketName) {
        return new AwsPorts(
                Map.of(
                        "STACK_NAME",
                        stackName,
                        "TABLE_NAME",
                        tableName,
                        "BUCKET_NAME",
                        bucketName,
                        "CREDENTIALS_KEY",
                        stack.output("CredentialsKeyArn"),
                        "SECRET_PREFIX",
                        "bookonce/" + stackName + "/"),
                clients,
                line -> {});
    }
}

package dev.bookonce.local.stack;

import dev.bookonce.local.store.FileBlobs;
import dev.bookonce.local.store.FileBus;
import dev.bookonce.local.store.SqliteTable;
import dev.bookonce.local.store.TableVault;
import dev.bookonce.platform.AwsClients;
import dev.bookonce.platform.Vault;
import dev.bookonce.queue.Bus;
import dev.bookonce.store.blob.Blobs;
import dev.bookonce.store.table.Table;
import org.elasticmq.rest.sqs.SQSRestServer;
import org.elasticmq.rest.sqs.SQSRestServerBuilder;
import software.amazon.awssdk.services.sqs.SqsClient;

/** What a local stack keeps its state in. */
record Backing(Table table, Blobs blobs, Vault vault, Bus bus, SqsClient sqs, Queues queues, Runnable stop)
        implements AutoCloseable {

    /** The queues are in memory. What a crash takes from them, the sweep finds again. */
    static Backing embedded(DataDirectory data) {
        var table = SqliteTable.open(data.resolve("books.sqlite"));
        SQSRestServer server = SQSRestServerBuilder.withInterface("127.0.0.1")
                .withDynamicPort()
                .start();
        SqsClient sqs = AwsClients.at(LocalOptions.url(
                        server.waitUntilStarted().localAddress().getPort()))
                .sqs();
        Runnable stop = () -> {
            server.stopAndGetFuture().apply();
            table.close();
        };
        return new Backing(
                table,
                new FileBlobs(data.resolve("bucket")),
                new TableVault(table),
                new FileBus(data.resolve("bus.jsonl")),
                sqs,
                Queues.create(sqs),
                stop);
    }

    @Override
    public void close() {
        stop.run();
    }
}

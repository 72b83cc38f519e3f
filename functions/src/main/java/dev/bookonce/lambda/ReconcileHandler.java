package dev.bookonce.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import dev.bookonce.contract.json.Json;
import dev.bookonce.platform.StoredJson;
import dev.bookonce.queue.Job;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The reconciler's Lambda. The schedule fans out one job for each shop, and the queue of jobs brings them back here. */
public final class ReconcileHandler implements RequestStreamHandler {

    private final ShopJobs jobs;

    public ReconcileHandler() {
        this(AwsPorts.fromEnvironment());
    }

    public ReconcileHandler(Ports ports) {

        jobs = new ShopJobs(ports);
    }

    @Override
    public void handleRequest(InputStream input, OutputStream output, @Nullable Context context) {
        JsonNode event = Json.MAPPER.readTree(input);
        for (JsonNode message : Messages.in(event)) {
            if (message.has("time")) {
                jobs.fanOut(Instant.parse(message.path("time").asString()));
            } else {
                run(StoredJson.read(message.toString(), Job.class, "The job"));
            }
        }
    }

    /** A failed job is dropped and not retried, which would block its shop: the next run resumes it. */
    private void run(Job job) {
        try {
            jobs.run(job);
        } catch (RuntimeException e) {
            jobs.report(job.shop(), "run", e);
        }
    }
}

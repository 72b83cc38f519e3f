package dev.bookonce.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import dev.bookonce.contract.json.Json;
import dev.bookonce.queue.Job;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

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
        Messages.dispatch(Json.MAPPER.readTree(input), jobs::fanOut, Job.class, this::run);
    }

    /** A failed job is dropped, since retrying it would block the shop's other jobs. The next run resumes the work. */
    private void run(Job job) {
        try {
            jobs.run(job);
        } catch (RuntimeException e) {
            jobs.report(job.shop(), "run", e);
        }
    }
}

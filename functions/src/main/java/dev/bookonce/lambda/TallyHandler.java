package dev.bookonce.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import dev.bookonce.contract.json.Json;
import dev.bookonce.stats.Tally;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** The tally's Lambda, on a schedule. */
public final class TallyHandler implements RequestStreamHandler {
    private final Tally tally;

    public TallyHandler() {
        AwsPorts ports = AwsPorts.fromEnvironment();
        tally = new Tally(ports.table(), ports.logs(), ports.clock());
    }

    /** Answers with how many lines it counted. */
    @Override
    public void handleRequest(InputStream input, OutputStream output, @Nullable Context context) {
        Json.MAPPER.writeValue(output, tally.catchUp());
    }
}

package dev.bookonce.api;

import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.store.Layout;
import dev.bookonce.table.Shelf;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A status and a body, which is JSON unless it is a stored webhook's bytes.
 *
 * @param traces where to note a saved copy of it, if it holds an order's personal data
 */
record Response(
        int status,
        String body,
        Map<String, String> headers,
        @Nullable Shelf<SavedReply.Trace> traces) {
    private static final String BYTES = "application/octet-stream";

    static Response of(int status, String json) {
        return new Response(status, json, headers("application/json"), null);
    }

    static Response ok(Object value) {
        return of(200, Json.write(value));
    }

    /** The work has been enqueued. */
    static Response accepted(Object value) {
        return of(202, Json.write(value));
    }

    static Response bytes(byte[] bytes) {
        return new Response(200, Base64.getEncoder().encodeToString(bytes), headers(BYTES), null);
    }

    static Response error(int status, String message) {
        return of(status, Json.write(Map.of("error", message)));
    }

    static Response invalid(InvalidInput invalid) {
        return of(
                400, Json.write(Json.object().put("error", invalid.getMessage()).put("field", invalid.field())));
    }

    Response replayed() {
        var more = new HashMap<>(headers);
        more.put("Idempotent-Replayed", "true");
        return new Response(status, body, more, traces);
    }

    Response withPersonalDataOf(Layout rows, String orderId) {
        return new Response(status, body, headers, rows.replies(orderId));
    }

    boolean isBase64() {
        return BYTES.equals(headers.get("Content-Type"));
    }

    private static Map<String, String> headers(String type) {
        return Map.of("Content-Type", type, "X-Content-Type-Options", "nosniff", "Cache-Control", "no-store");
    }
}

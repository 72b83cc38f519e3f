package dev.bookonce.practice.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.practice.state.Storefront;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** An HTTP reply. */
@SuppressWarnings("ArrayRecordComponent") // Replies are read once and never compared.
public record Reply(int status, Map<String, String> headers, byte[] body) {
    public static Reply json(int status, Object body) {
        Map<String, String> headers = new HashMap<>(
                Map.of("Content-Type", "application/json", "X-Shopify-API-Version", Storefront.API_VERSION));
        if (status == 429) {
            headers.put("Retry-After", "2.0");
        }
        return new Reply(status, headers, JsonMapper.shared().writeValueAsBytes(body));
    }

    public static Reply error(int status, String message) {
        return json(status, Map.of("errors", message));
    }

    public static Reply unauthorised() {
        return error(401, "Invalid API key or access token");
    }

    public String text() {
        return new String(body, UTF_8);
    }
}

package dev.bookonce.practice.shopify.admin;

import dev.bookonce.practice.Reply;
import dev.bookonce.practice.shopify.PracticeShopify;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** Makes JSON replies with Shopify's headers. */
public final class Replies {
    private Replies() {}

    public static Reply json(int status, Object body) {
        Map<String, String> headers = new HashMap<>(
                Map.of("Content-Type", "application/json", "X-Shopify-API-Version", PracticeShopify.API_VERSION));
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
}

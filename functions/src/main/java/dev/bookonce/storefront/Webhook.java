package dev.bookonce.storefront;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A request as it came: headers in any case, and the bytes that were signed. */
public final class Webhook {
    private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final byte[] body;

    public Webhook(Map<String, String> headers, byte[] body) {
        this.headers.putAll(headers);
        this.body = body;
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(headers.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    public byte[] body() {
        return body;
    }
}

package dev.bookonce.storefront;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A request as it came: headers in any case, and the bytes that were signed. */
public final class Webhook {
    private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final byte[] body;
    private final @Nullable String addressee;

    public Webhook(Map<String, String> headers, byte[] body) {
        this(headers, body, null);
    }

    /** @param addressee the shop that its path names, if that names one */
    public Webhook(Map<String, String> headers, byte[] body, @Nullable String addressee) {
        this.headers.putAll(headers);
        this.body = body;
        this.addressee = addressee;
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(headers.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    public byte[] body() {
        return body;
    }

    public Optional<String> addressee() {
        return Optional.ofNullable(addressee);
    }
}

package dev.bookonce.api;

import dev.bookonce.support.Digest;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** @param caller the caller's IAM identity, which is recorded with whatever they change */
public record Request(
        String method,
        String path,
        Map<String, String> query,
        @Nullable String idempotencyKey,
        String body,
        String caller) {

    String digest() {
        return Digest.of(method, path, new TreeMap<>(query), body);
    }

    @Override
    public String toString() {
        return method + " " + path;
    }
}

package dev.bookonce.practice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;

/** The practice shop's reply to an HTTP request. */
@SuppressWarnings("ArrayRecordComponent") // Replies are read once and never compared.
public record Reply(int status, Map<String, String> headers, byte[] body) {
    public String text() {
        return new String(body, UTF_8);
    }
}

package dev.bookonce.practice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;

/** The practice shop's reply to an HTTP request. */
@SuppressWarnings("ArrayRecordComponent") // Replies are read once and never compared.
public record Reply(int status, Map<String, String> headers, byte[] body) {
    /** A page of the site, or of whatever stands before it. */
    public static Reply html(int status, String title) {
        return new Reply(
                status,
                Map.of("Content-Type", "text/html; charset=UTF-8"),
                ("<!DOCTYPE html><html><head><title>" + title + "</title></head><body></body></html>").getBytes(UTF_8));
    }

    public String text() {
        return new String(body, UTF_8);
    }
}

package dev.bookonce.practice.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;

/** Ids in Shopify's two spellings. */
public final class Ids {
    private Ids() {}

    public static String gid(String type, String id) {
        return "gid://shopify/" + type + "/" + id;
    }

    /** An id that the same key always gives, short enough for a JavaScript number. */
    public static String derivedFrom(String key) {
        return Long.toString(UUID.nameUUIDFromBytes(key.getBytes(UTF_8)).getLeastSignificantBits() & ((1L << 53) - 1));
    }
}

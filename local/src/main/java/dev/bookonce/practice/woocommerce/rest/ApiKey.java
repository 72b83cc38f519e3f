package dev.bookonce.practice.woocommerce.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.practice.woocommerce.orders.RestError;
import java.util.Base64;
import java.util.UUID;

/** The shop's one API key, which may read and write until it is made read-only. */
public final class ApiKey {
    private static final String REFUSED = "woocommerce_rest_authentication_error";

    private final String key;
    private final String secret;
    private volatile boolean mayWrite = true;

    ApiKey(String domain) {
        key = "ck_" + fortyDigits("key of " + domain);
        secret = "cs_" + fortyDigits("secret of " + domain);
    }

    public String key() {
        return key;
    }

    public String secret() {
        return secret;
    }

    public void makeReadOnly() {
        mayWrite = false;
    }

    /** An unknown key is refused in the same words as none. */
    static RestError unknown() {
        return new RestError(401, "woocommerce_rest_cannot_view", "Sorry, you cannot list resources.");
    }

    void check(Request request, String authorization) {
        String given = credentials(authorization);
        if (!given.startsWith(key + ":")) {
            throw unknown();
        }
        if (!given.equals(key + ":" + secret)) {
            throw new RestError(401, REFUSED, "Consumer secret is invalid.");
        }
        if (!mayWrite && !request.method().equals("GET")) {
            throw new RestError(401, REFUSED, "The API key provided does not have write permissions.");
        }
    }

    private static String credentials(String authorization) {
        try {
            return new String(Base64.getDecoder().decode(authorization.replaceFirst("^Basic ", "")), UTF_8);
        } catch (IllegalArgumentException notBasic) {
            return "";
        }
    }

    private static String fortyDigits(String seed) {
        return UUID.nameUUIDFromBytes(seed.getBytes(UTF_8))
                .toString()
                .replace("-", "")
                .repeat(2)
                .substring(0, 40);
    }
}

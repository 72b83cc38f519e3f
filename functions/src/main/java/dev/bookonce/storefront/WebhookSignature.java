package dev.bookonce.storefront;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.List;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** A webhook's signature, as Shopify and WooCommerce make it: base64 of HMAC-SHA256 over the body's bytes. */
public final class WebhookSignature {
    private static final String ALGORITHM = "HmacSHA256";

    private WebhookSignature() {}

    /** Compares in constant time, with each secret, since a shop takes a while to switch to a new one. */
    public static boolean isValid(String header, byte[] body, List<String> secrets) {
        byte[] given = header.strip().getBytes(UTF_8);
        return secrets.stream()
                .anyMatch(secret -> MessageDigest.isEqual(of(body, secret).getBytes(UTF_8), given));
    }

    public static String of(byte[] body, String secret) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), ALGORITHM));
            return Base64.getEncoder().encodeToString(mac.doFinal(body));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has " + ALGORITHM, e);
        }
    }
}

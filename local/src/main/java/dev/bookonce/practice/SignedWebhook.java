package dev.bookonce.practice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.Map;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** One signed webhook of any platform. Sending it twice is a retry. */
public interface SignedWebhook {
    /** Where it is posted on BookOnce's public address, such as {@code /webhooks/shopify}. */
    String path();

    /** A copy, free to change, whose names match in any case. */
    Map<String, String> headers();

    /** A copy, free to change. */
    byte[] body();

    /** Tells the shop the HTTP status that it got, for a platform that counts its failures. */
    default void answered(int status) {}

    /** The base64 HMAC-SHA256 with which the platforms sign a body. */
    static String signature(String secret, byte[] bytes) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256"));
            return Base64.getEncoder().encodeToString(mac.doFinal(bytes));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has HmacSHA256.", e);
        }
    }
}

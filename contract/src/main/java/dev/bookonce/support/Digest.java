package dev.bookonce.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.contract.json.Json;
import java.math.BigDecimal;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** SHA-256 in hex. Digests are stored and sent to ERPs, so how they are made is part of the stored format. */
public final class Digest {
    private Digest() {}

    /** 128 bits over the parts in order. Amounts count by value, so 1.0 equals 1.00, and the boundaries between parts count too. */
    public static String of(@Nullable Object... parts) {
        var text = new StringBuilder();
        for (Object part : parts) {
            if (part == null) {
                text.append('-');
            } else {
                String value = spelt(part);
                text.append(value.length()).append(':').append(value);
            }
        }
        return ofBytes(text.toString().getBytes(UTF_8));
    }

    public static String ofBytes(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes), 0, 16);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    private static String spelt(Object part) {
        if (part instanceof BigDecimal amount) {
            return amount.stripTrailingZeros().toPlainString();
        }
        return part instanceof Enum<?> choice ? Json.name(choice).toUpperCase(Locale.ROOT) : part.toString();
    }
}

package dev.bookonce.ledger.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** SHA-256 in hex. Digests are stored and sent to ERPs, so how they are made is part of the stored format. */
public final class Digest {
    private Digest() {}

    /** 128 bits over the parts in order. Amounts count by value, and no two lists of parts run together alike. */
    public static String of(@Nullable Object... parts) {
        var text = new StringBuilder();
        for (Object part : parts) {
            if (part == null) {
                text.append('-');
            } else {
                String value = part instanceof BigDecimal amount
                        ? amount.stripTrailingZeros().toPlainString()
                        : part.toString();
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
}

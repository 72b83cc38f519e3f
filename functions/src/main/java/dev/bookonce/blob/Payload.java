package dev.bookonce.blob;

import dev.bookonce.platform.Gzip;
import java.util.Base64;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Bytes kept exactly as they came: gzipped, and either inline as base64 or in an object. Base64 also hides the
 * characters that SQS refuses.
 */
public record Payload(@Nullable String inline, @Nullable String object) {

    /** Ten of these share a transaction, which is billed by the kilobyte. Larger bodies are cheaper in S3. */
    private static final int LARGEST_INLINE = 32 * 1024;

    /** @param key where to put the bytes if they are too many to go inline */
    public static Payload of(byte[] bytes, Blobs blobs, String key) {
        byte[] packed = Gzip.pack(bytes);
        if (packed.length <= LARGEST_INLINE) {
            return new Payload(Base64.getEncoder().encodeToString(packed), null);
        }
        blobs.put(key, packed);
        return new Payload(null, key);
    }

    /** Empty once the object has expired or been erased. */
    public Optional<byte[]> bytes(Blobs blobs) {
        return Optional.ofNullable(inline)
                .map(Base64.getDecoder()::decode)
                .or(() -> Optional.ofNullable(object).flatMap(blobs::get))
                .map(Gzip::unpack);
    }

    public void discard(Blobs blobs) {
        if (object != null) {
            blobs.delete(object);
        }
    }

    @Override
    public String toString() {
        return object == null ? "inline bytes" : object;
    }
}

package dev.bookonce.blob;

import dev.bookonce.runtime.Gzip;
import java.util.Base64;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Bytes kept exactly as they came, in one of three forms. Base64 also hides the characters that SQS refuses.
 *
 * @param inline gzipped, as base64
 * @param object the key of the object that holds the gzipped bytes
 * @param plain as base64; used only in a message, and {@link #packed} before it is stored
 */
public record Payload(
        @Nullable String inline,
        @Nullable String object,
        @Nullable String plain) {

    /** Ten inline bodies can share a transaction, which is billed by the kilobyte. Larger bodies are cheaper in S3. */
    private static final int LARGEST_INLINE = 32 * 1024;

    /** @param key where to put the bytes if they are too many to go inline */
    public static Payload of(byte[] bytes, Blobs blobs, String key) {
        byte[] packed = Gzip.pack(bytes);
        if (packed.length <= LARGEST_INLINE) {
            return inline(packed);
        }
        blobs.put(key, packed);
        return new Payload(null, key, null);
    }

    /** For ingest, where time is short. A body that fits one billed SQS request is left for the receiver to compress. */
    public static Payload inHaste(byte[] bytes, Blobs blobs, String key) {
        return bytes.length <= LARGEST_INLINE
                ? new Payload(null, null, Base64.getEncoder().encodeToString(bytes))
                : of(bytes, blobs, key);
    }

    /** The compressed form, which is what a row stores. */
    public Payload packed() {
        return plain == null ? this : inline(Gzip.pack(Base64.getDecoder().decode(plain)));
    }

    /** Empty once the object has expired or been erased. */
    public Optional<byte[]> bytes(Blobs blobs) {
        if (plain != null) {
            return Optional.of(Base64.getDecoder().decode(plain));
        }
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

    private static Payload inline(byte[] packed) {
        return new Payload(Base64.getEncoder().encodeToString(packed), null, null);
    }
}

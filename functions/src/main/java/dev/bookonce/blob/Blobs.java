package dev.bookonce.blob;

import java.util.Optional;

/** Objects by key. The bucket expires them by the key's first part: {@code bodies/}, {@code replies/}, never {@code lines/}. */
public interface Blobs {

    void put(String key, byte[] bytes);

    Optional<byte[]> get(String key);

    /** Does nothing if there is no such object. */
    void delete(String key);
}

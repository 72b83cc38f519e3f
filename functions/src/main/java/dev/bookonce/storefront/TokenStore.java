package dev.bookonce.storefront;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/** Where a platform keeps the tokens that it renews by itself. */
public interface TokenStore {
    Optional<String> read(String shop);

    void write(String shop, String tokens);

    /** Does the work under a lease of that length. Empty if another worker has the lease. */
    <T> Optional<T> alone(String shop, Duration length, Supplier<T> work);
}

package dev.bookonce.connect;

import dev.bookonce.support.Digest;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Key;
import java.time.Instant;

/** Where links and approvals are stored: under a digest of their secret, and encrypted with that secret. */
final class ConnectRows {
    static final String PARTITION = "invitation#";

    record Sealed(Instant until, String text) {}

    private ConnectRows() {}

    static Cell<Sealed> link(String token) {
        return cell("link", token);
    }

    static Cell<Sealed> attempt(String state) {
        return cell("attempt", state);
    }

    private static Cell<Sealed> cell(String kind, String secret) {
        return new Cell<>(new Key(PARTITION + Digest.of(kind, secret), kind), Sealed.class);
    }
}

package dev.bookonce.table;

import java.util.Map;
import java.util.Set;

/** What a transaction came to. A lost race is an answer, not an error. */
public sealed interface Transacted {

    record Done() implements Transacted {}

    /**
     * @param failed all the rows whose condition did not hold
     * @param found the failed rows that exist, as they were at the refusal
     */
    record Refused(Set<Key> failed, Map<Key, Row> found) implements Transacted {}

    /** One of the rows was in another transaction, or was throttled. Nothing is known of the conditions. */
    record Contended() implements Transacted {}
}

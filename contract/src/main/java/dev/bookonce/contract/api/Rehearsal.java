package dev.bookonce.contract.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a destination's next entries would create there.
 *
 * @param entries their positions
 * @param problem why they would be refused, if that can be told without sending them
 */
public record Rehearsal(
        List<Long> entries, List<String> records, @Nullable String problem) {}

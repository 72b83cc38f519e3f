package dev.bookonce.contract.feed;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * That a period was closed, or reopened.
 *
 * @param closedThrough the last day that is closed from now on
 * @param reason why it was reopened
 * @param unfinished what it was closed over
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record PeriodChange(
        LocalDate closedThrough,
        String by,
        @Nullable String reason,
        @Nullable Unfinished unfinished) {}

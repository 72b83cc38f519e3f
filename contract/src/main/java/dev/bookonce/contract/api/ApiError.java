package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * @param field on a 400, what is wrong
 * @param head on a 409 for a position beyond the feed's head, that head
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ApiError(
        String error, @Nullable String field, @Nullable Long head) {}

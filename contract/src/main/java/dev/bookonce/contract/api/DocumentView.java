package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.bookonce.contract.feed.Document;
import org.jspecify.annotations.Nullable;

/** A document with the details that it has now. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record DocumentView(
        @JsonUnwrapped Document document,
        String orderId,
        @Nullable String replacedBy) {}

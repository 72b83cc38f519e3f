package dev.bookonce.contract.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The orders that will be worked on. With a {@code next}, there are more to ask for. */
public record Enqueued(List<String> orderIds, @Nullable String next) {}

/** The {@code bookonce} command: a client of {@code /v1}, the same for a local stack and a deployed one. */
@NullMarked
package dev.bookonce.cli;

import org.jspecify.annotations.NullMarked;

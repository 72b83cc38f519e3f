/** Calls {@code /v1}, local or deployed, and puts its answers into the words that the command and the console share. */
@NullMarked
package dev.bookonce.client;

import org.jspecify.annotations.NullMarked;

/** The console: pages rendered from {@code /v1}, with no script and nothing from outside. Its templates are resources. */
@NullMarked
package dev.bookonce.console;

import org.jspecify.annotations.NullMarked;

/** What every function needs, whatever its job: HTTP, logs and metrics, secrets, and reading stored JSON. */
@NullMarked
package dev.bookonce.runtime;

import org.jspecify.annotations.NullMarked;

/** {@code /v1}: what the ERP reads, and what the command and the console do. docs/openapi.yaml describes each route. */
@NullMarked
package dev.bookonce.api;

import org.jspecify.annotations.NullMarked;

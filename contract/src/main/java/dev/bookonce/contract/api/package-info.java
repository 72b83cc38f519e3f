/** What {@code /v1} takes and gives; docs/openapi.yaml has the same as schemas. */
@NullMarked
package dev.bookonce.contract.api;

import org.jspecify.annotations.NullMarked;

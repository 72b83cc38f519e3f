/** The routes of {@code /v1}. Each checks its request, calls a feature and renders the answer. */
@NullMarked
package dev.bookonce.lambda.routes;

import org.jspecify.annotations.NullMarked;

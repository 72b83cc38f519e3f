/** Serves pages on loopback, and keeps other sites' pages and other users away from them. */
@NullMarked
package dev.bookonce.cli.serve;

import org.jspecify.annotations.NullMarked;

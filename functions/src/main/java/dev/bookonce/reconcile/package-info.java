/** What makes the books converge with no webhook at all: each shop's sweep, retries, back-fill, audit and upkeep. */
@NullMarked
package dev.bookonce.reconcile;

import org.jspecify.annotations.NullMarked;

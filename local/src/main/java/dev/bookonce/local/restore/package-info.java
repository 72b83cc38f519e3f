/** Puts a restored table, or one that a deleted stack left behind, in place of a deployed stack's books. */
@NullMarked
package dev.bookonce.local.restore;

import org.jspecify.annotations.NullMarked;

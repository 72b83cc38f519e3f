/** {@code bookonce trial}: a rehearsal on a real shop that only reads it, and the verdict. */
@NullMarked
package dev.bookonce.local.trial;

import org.jspecify.annotations.NullMarked;

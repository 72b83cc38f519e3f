/** Small tools that the functions and the command both need, and that know nothing of books. */
@NullMarked
package dev.bookonce.support;

import org.jspecify.annotations.NullMarked;

/** How each shop stands, and what needs a person. */
@NullMarked
package dev.bookonce.status;

import org.jspecify.annotations.NullMarked;

/** JSON as BookOnce writes it, and the reading of JSON that a person wrote. */
@NullMarked
package dev.bookonce.contract.json;

import org.jspecify.annotations.NullMarked;

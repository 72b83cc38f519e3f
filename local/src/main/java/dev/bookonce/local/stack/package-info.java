/** The deployed handlers in one process, with small stand-ins for the parts of AWS that call them. */
@NullMarked
package dev.bookonce.local.stack;

import org.jspecify.annotations.NullMarked;

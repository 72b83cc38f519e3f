/** The handlers, which parse an event and call a feature. This is the only code that sees all the ports. */
@NullMarked
package dev.bookonce.lambda;

import org.jspecify.annotations.NullMarked;

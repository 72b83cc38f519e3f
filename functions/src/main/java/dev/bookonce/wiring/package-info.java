/** The outside world as the functions see it, and its AWS side. The local stack and the simulator bring their own. */
@NullMarked
package dev.bookonce.wiring;

import org.jspecify.annotations.NullMarked;

/** Which shops there are, their settings, and how their connection to the platform stands. */
@NullMarked
package dev.bookonce.shops;

import org.jspecify.annotations.NullMarked;

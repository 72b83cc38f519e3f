/** The platform's privacy requests, and the erasure that they lead to. */
@NullMarked
package dev.bookonce.privacy;

import org.jspecify.annotations.NullMarked;

/** What all commands share: choosing the stack and the shop, reading input, printing and reporting errors. */
@NullMarked
package dev.bookonce.cli.base;

import org.jspecify.annotations.NullMarked;

/** The accountant's commands: a period's exports, and its report. */
@NullMarked
package dev.bookonce.cli.books;

import org.jspecify.annotations.NullMarked;

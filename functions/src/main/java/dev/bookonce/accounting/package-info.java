/** What an accountant asks of the books: the report, the open items, and closing a period. */
@NullMarked
package dev.bookonce.accounting;

import org.jspecify.annotations.NullMarked;

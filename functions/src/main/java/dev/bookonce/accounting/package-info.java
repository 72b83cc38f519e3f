/** What an accountant asks of the books: the report, and what needs a person. */
@NullMarked
package dev.bookonce.accounting;

import org.jspecify.annotations.NullMarked;

/** The tables of a period's report, as plain data. The command prints them, and the console draws them. */
@NullMarked
package dev.bookonce.client.report;

import org.jspecify.annotations.NullMarked;

/** A document as an e-invoice: UBL 2.1, to EN 16931. */
@NullMarked
package dev.bookonce.accounting.ubl;

import org.jspecify.annotations.NullMarked;

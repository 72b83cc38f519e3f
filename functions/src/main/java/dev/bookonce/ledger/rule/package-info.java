/** The one shape of a rule: facts in, a ruling out. */
@NullMarked
package dev.bookonce.ledger.rule;

import org.jspecify.annotations.NullMarked;

/** The narrow port that all state goes through, its DynamoDB side, and typed access to its rows. */
@NullMarked
package dev.bookonce.store.table;

import org.jspecify.annotations.NullMarked;

/**
 * What the practice shop knows of its orders: immutable versions, the draft from which the next is made, and the
 * store that holds them. Amounts are in the customer's currency. Ids are digits, with no {@code gid://} prefix.
 */
@NullMarked
package dev.bookonce.practice.state;

import org.jspecify.annotations.NullMarked;

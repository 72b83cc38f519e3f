/** The queues of a local stack: in its table, or in the SQS of LocalStack or moto. */
@NullMarked
package dev.bookonce.local.queue;

import org.jspecify.annotations.NullMarked;

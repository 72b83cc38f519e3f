/** The stores of a local stack: SQLite for DynamoDB and Secrets Manager, and files for S3 and EventBridge. */
@NullMarked
package dev.bookonce.local.store;

import org.jspecify.annotations.NullMarked;

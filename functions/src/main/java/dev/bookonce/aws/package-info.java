/** The AWS SDK's side of every port. */
@NullMarked
package dev.bookonce.aws;

import org.jspecify.annotations.NullMarked;

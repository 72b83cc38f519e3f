/** What every function needs and none is about: JSON, logs and metrics, HTTP, secrets, time and the AWS clients. */
@NullMarked
package dev.bookonce.platform;

import org.jspecify.annotations.NullMarked;

/** The messages that the functions pass to each other, and how they are sent. All three queues are FIFO. */
@NullMarked
package dev.bookonce.queue;

import org.jspecify.annotations.NullMarked;

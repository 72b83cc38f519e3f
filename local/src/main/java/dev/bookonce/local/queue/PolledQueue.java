package dev.bookonce.local.queue;

import com.amazonaws.services.lambda.runtime.events.SQSEvent.SQSMessage;
import dev.bookonce.queue.Queue;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** A FIFO queue that can also be polled. When deployed, Lambda does the polling. */
public interface PolledQueue extends Queue {
    int RECEIVES_BEFORE_DEAD = 5;

    /** Much sooner than when deployed, since someone is watching. */
    Duration RETRY = Duration.ofSeconds(2);

    /** The oldest messages of the groups that nobody is working on. It may wait for one, and yet return none. */
    List<SQSMessage> receive(int most, Duration patience);

    /** Deletes the batch's messages, except those with the given ids, which are delivered again. */
    void finish(List<SQSMessage> batch, Set<String> failed);
}

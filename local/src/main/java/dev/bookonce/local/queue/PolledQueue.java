package dev.bookonce.local.queue;

import com.amazonaws.services.lambda.runtime.events.SQSEvent.SQSMessage;
import dev.bookonce.queue.Queue;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** A FIFO queue with its receiving end, which Lambda works when deployed. */
public interface PolledQueue extends Queue {
    int RECEIVES_BEFORE_DEAD = 5;

    /** Much sooner than when deployed, since someone is watching. */
    Duration RETRY = Duration.ofSeconds(2);

    /** The oldest messages of the groups that nobody is working on. It may wait for one, and yet return none. */
    List<SQSMessage> receive(int most, Duration patience);

    /** Deletes the messages of a batch, but for those with these ids, which come again. */
    void finish(List<SQSMessage> batch, Set<String> failed);
}

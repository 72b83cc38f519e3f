package dev.bookonce.practice;

import java.util.Map;

/** One signed webhook of any platform. Sending it twice is a retry. */
public interface SignedWebhook {
    /** A copy, free to change, whose names match in any case. */
    Map<String, String> headers();

    /** A copy, free to change. */
    byte[] body();
}

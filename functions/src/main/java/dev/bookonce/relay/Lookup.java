package dev.bookonce.relay;
import dev.bookonce.relay.webhook.WebhookReceiver;

import dev.bookonce.support.Digest;
import dev.bookonce.platform.Http;
import dev.bookonce.contract.feed.FeedEntry;
import java.util.Optional;

/**
 * Asks a receiver whether it has an entry. A mistyped address gives one answer to every id, which would double the entry
 * or drop it. So an answer is believed only if an id that calls for the opposite answer gets that.
 */
record Lookup(String url, WebhookReceiver calls, PushLog pushes) {

    sealed interface Result {}

    record Found(Http.Reply reply) implements Result {}

    record Missing() implements Result {}

    /** No answer either way, so it is asked again later. */
    record Failed(Http.Result result) implements Result {}

    record Unproven(String reason) implements Result {}

    Result of(FeedEntry entry) {
        Result result = ask(entry.id());
        if (result instanceof Found found) {
            return confirmFound(found, entry);
        }
        return result instanceof Missing missing ? confirmMissing(missing, entry) : result;
    }

    private Result confirmFound(Found found, FeedEntry entry) {
        Result control = ask("entry_" + Digest.of("no such entry", entry.id()));
        if (control instanceof Found) {
            return new Unproven(
                    "The lookup finds the entry, but also one that does not exist, so lookupUrl needs mending.");
        }
        return control instanceof Missing ? found : control;
    }

    private Result confirmMissing(Missing missing, FeedEntry entry) {
        Optional<FeedEntry> delivered = pushes.deliveredBefore(entry);
        if (delivered.isEmpty()) {
            return new Unproven(
                    "The lookup answered 404, as a wrong lookupUrl would, and there is no delivered entry to try it on.");
        }
        Result control = ask(delivered.get().id());
        if (control instanceof Missing) {
            return new Unproven("The lookup answered 404, but also for entry "
                    + delivered.get().seq() + ", which was delivered, so lookupUrl needs mending.");
        }
        return control instanceof Found ? missing : control;
    }

    private Result ask(String id) {
        Http.Result result = calls.lookUp(url, id);
        if (result instanceof Http.Reply reply && reply.succeeded()) {
            return new Found(reply);
        }
        return result instanceof Http.Reply reply && reply.status() == 404 ? new Missing() : new Failed(result);
    }
}

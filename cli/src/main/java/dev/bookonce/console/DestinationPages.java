package dev.bookonce.console;

import dev.bookonce.contract.api.DestinationView;
import dev.bookonce.contract.api.Requests;
import java.util.Map;
import java.util.Optional;

/**
 * Shows each destination's position in the feed, and moves it. A move sends the revision that its page showed, so an
 * outdated page cannot move it.
 */
final class DestinationPages {
    private DestinationPages() {}

    static Reply list(Visit visit) {
        return visit.page("destinations", Map.of());
    }

    static Answer resume(Visit visit) {
        long seq = visit.form().number("seq");
        DestinationView resumed = move(visit, "resume", new Requests.Resume(seq, revision(visit)));
        return resumed.reason() == null
                ? Answer.awaiting(
                        visit.link("destinations"),
                        "Entry " + seq + " was released, to be sent to " + resumed.name() + ".",
                        () -> outcome(visit, seq))
                : Answer.done(
                        visit.link("destinations"),
                        "Entry " + seq + " may have arrived, so the next try looks for it before sending it.");
    }

    static Answer skip(Visit visit) {
        long seq = visit.form().number("seq");
        DestinationView moved = move(visit, "skip", new Requests.Skip(seq, revision(visit)));
        return Answer.done(visit.link("destinations"), "Entry " + seq + " was skipped for " + moved.name() + ".");
    }

    static Answer rewind(Visit visit) {
        long to = visit.form().number("to");
        DestinationView moved = move(visit, "rewind", new Requests.Rewind(to, revision(visit)));
        return Answer.done(
                visit.link("destinations"), "Destination " + moved.name() + " was put back to entry " + to + ".");
    }

    private static Optional<Notice> outcome(Visit visit, long seq) {
        return visit.shop()
                .at("destinations")
                .items(DestinationView.class)
                .filter(now -> now.name().equals(visit.path("name")) && (now.position() >= seq || now.reason() != null))
                .findFirst()
                .map(now -> new Notice.Done(
                        now.position() >= seq
                                ? "Destination " + now.name() + " got past entry " + seq + "."
                                : "Entry " + seq + " was tried again, and met the trouble below."));
    }

    private static DestinationView move(Visit visit, String how, Record request) {
        return visit.shop().at("destinations", visit.path("name"), how).post(request, DestinationView.class);
    }

    private static long revision(Visit visit) {
        return visit.form().number("revision");
    }
}

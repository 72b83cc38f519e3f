package dev.bookonce.console;

import dev.bookonce.contract.api.DestinationView;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.InvalidInput;
import java.util.Map;

/** Where each destination stands, and moving one. */
final class DestinationPages {
    private DestinationPages() {}

    static Reply list(Visit visit) {
        return visit.page("destinations", Map.of());
    }

    static Reply resume(Visit visit) {
        return move(visit, "resume", new Requests.Empty());
    }

    static Reply skip(Visit visit) {
        return move(visit, "skip", new Requests.Skip(position(visit, "seq")));
    }

    static Reply rewind(Visit visit) {
        return move(visit, "rewind", new Requests.Rewind(position(visit, "to")));
    }

    private static Reply move(Visit visit, String how, Record request) {
        visit.shop().at("destinations", visit.path("name"), how).post(request, DestinationView.class);
        return visit.done(how, "destinations");
    }

    private static long position(Visit visit, String field) {
        String typed = visit.form().get(field).strip();
        if (!typed.matches("\\d{1,15}")) {
            throw new InvalidInput("The entry", "must be a whole number, 0 or more.");
        }
        return Long.parseLong(typed);
    }
}

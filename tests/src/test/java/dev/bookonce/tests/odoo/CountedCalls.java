package dev.bookonce.tests.odoo;

import dev.bookonce.api.Request;
import dev.bookonce.runtime.Http;
import java.util.ArrayList;
import java.util.List;

/** Passes calls on to Odoo, and notes the model and method of each. */
public final class CountedCalls implements Http {
    private final Http odoo;
    private final List<String> made = new ArrayList<>();

    public CountedCalls(Http odoo) {
        this.odoo = odoo;
    }

    @Override
    public Result send(Request request) {
        made.add(request.url().getPath().replace("/json/2/", ""));
        return odoo.send(request);
    }

    public List<String> during(Runnable work) {
        made.clear();
        work.run();
        return List.copyOf(made);
    }
}

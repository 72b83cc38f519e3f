package dev.bookonce.tests.simulator;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.state.Trigger;
import dev.bookonce.tests.histories.Dice;
import dev.bookonce.tests.simulator.oracle.ShopOracle;
import dev.bookonce.tests.simulator.oracle.Terms;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** The person who writes one shop's settings, and changes them while it trades. */
final class Administrator {
    private static final List<Duration> BEFORE_A_CHANGE =
            List.of(Duration.ofSeconds(20), Duration.ofMinutes(5), Duration.ofMinutes(90), Duration.ofHours(2));
    private static final List<Integer> FIRST_NUMBERS = List.of(1, 1, 3, 500);

    final Terms firstTerms;

    private final ShopApi api;
    private final Stage stage;
    private final ObjectNode constant;

    Administrator(PlatformQuirks quirks, Receiver receiver, ShopApi api, Stage stage) {
        this.api = api;
        this.stage = stage;
        firstTerms = terms(stage.dice, stage.dice.percent(50));
        constant = quirks.settings();
        constant.putArray("destinations").add(receiver.settings());
    }

    ObjectNode settings(Terms terms) {
        ObjectNode settings =
                constant.deepCopy().put("invoiceOn", terms.invoiceOn().setting());
        settings.set("invoiceSeries", series("INV-", terms.firstInvoice(), terms));
        settings.set("creditNoteSeries", series("CN-", terms.firstCreditNote(), terms));
        return settings;
    }

    /** One change after another, so that it is known which came last. */
    void change(int times, ShopOracle oracle) {
        for (int change = 0; change < times; change++) {
            stage.scheduler.pause(stage.dice.upTo(stage.dice.oneOf(BEFORE_A_CHANGE)));
            Terms terms = terms(stage.dice, firstTerms.byYear());
            stage.note("settings", () -> "== " + api.domain() + " changes to " + terms);
            oracle.changeTerms(terms, () -> api.insist("PUT", "", Map.of(), settings(terms)));
        }
    }

    private static Terms terms(Dice dice, boolean byYear) {
        return new Terms(
                dice.oneOf(List.of(Trigger.values())), dice.oneOf(FIRST_NUMBERS), dice.oneOf(FIRST_NUMBERS), byYear);
    }

    private static ObjectNode series(String prefix, int first, Terms terms) {
        return terms.byYear()
                ? Json.object()
                        .put("prefix", prefix + "{year}-")
                        .set("firstIn", Json.object().put("2025", first).put("2026", first))
                : Json.object().put("prefix", prefix).put("first", first);
    }
}

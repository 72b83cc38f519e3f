package dev.bookonce.tests.relay;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.Http;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A lookup settles a doubt only when it shows that it can tell one entry from another. */
class LookupTest extends WithADestination {
    private enum Loss {
        TIME_OUT_AFTER_BOOKING,
        TIME_OUT_BEFORE_BOOKING,
        CRASH_AFTER_BOOKING,
        CRASH_BEFORE_BOOKING
    }

    private final Erp lookup = new Erp();
    private final List<String> booked = new ArrayList<>();

    @BeforeEach
    void connectWithALookup() {
        connect(destination -> destination.put("lookupUrl", "https://lookup.example/{id}"));
        world.ports().http().serve("lookup.example", lookup);
        lookupAnswers(this::truthfully);
    }

    @ParameterizedTest
    @CsvSource({
        "TIME_OUT_AFTER_BOOKING, '[1, 2, 3]'",
        "CRASH_AFTER_BOOKING, '[1, 2, 3]'",
        "TIME_OUT_BEFORE_BOOKING, '[1, 2, 2, 3]'",
        "CRASH_BEFORE_BOOKING, '[1, 2, 2, 3]'"
    })
    @DisplayName("An unknown outcome is looked up, and sent again only if the receiver has no such entry")
    void anUnknownOutcomeIsLookedUp(Loss loss, String pushed) {
        lose(2, loss);

        world.relay();
        act("resume", "").ok();
        world.relay();
        assertThat(lookup.calls()).as("the receiver may still be at work").isEmpty();
        relayTwice();

        assertThat(erp.pushed()).hasToString(pushed);
        assertEachIsBookedOnce();
    }

    @Test
    void aLookupThatFindsNothingAtAllDoublesNoEntry() {
        lookupAnswers(id -> 404);
        lose(2, Loss.TIME_OUT_AFTER_BOOKING);

        relayTwice();

        assertThat(standing()).isEqualTo("stopped 1 2");
        assertThat(reason()).contains("also for entry 1, which was delivered", "lookupUrl", "Look for entry 2");
        act("skip", "{\"seq\": 2}").ok();
        world.relay();
        assertEachIsBookedOnce();
    }

    @Test
    void aLookupThatFindsEverythingDropsNoEntry() {
        lookupAnswers(id -> 200);
        lose(2, Loss.TIME_OUT_BEFORE_BOOKING);

        relayTwice();

        assertThat(standing()).isEqualTo("stopped 1 2");
        assertThat(reason()).contains("one that does not exist", "lookupUrl", "Look for entry 2");
        act("resume", "{\"seq\": 2}").ok();
        world.relay();
        assertEachIsBookedOnce();
    }

    @Test
    void aFirstEntryThatIsNotFoundStopsForAPerson() {
        lose(1, Loss.TIME_OUT_BEFORE_BOOKING);

        relayTwice();

        assertThat(standing()).isEqualTo("stopped 0 3");
        assertThat(reason()).contains("no delivered entry", "Look for entry 1");
    }

    @Test
    void anEntryThatWasSkippedIsNotExpectedToBeFound() {
        erp.answer(request -> erp.calls().size() == 1 ? book(request) : Erp.status(422));
        world.relay();
        act("skip", "{\"seq\": 2}").ok();
        lose(3, Loss.TIME_OUT_BEFORE_BOOKING);

        relayTwice();

        assertThat(booked).containsExactly(id(1), id(3));
    }

    @Test
    void aLookupThatKnowsOnlySomeTypesDoublesNoEntryOfAnother() {
        shop.place(item("HAT", 1, "5.00")).pay();
        sync();
        lookupAnswers(id -> id.equals(id(3)) || id.equals(id(6)) ? 404 : truthfully(id));
        lose(6, Loss.TIME_OUT_AFTER_BOOKING);

        relayTwice();

        assertThat(standing()).isEqualTo("stopped 5 1");
        assertEachIsBookedOnce();
    }

    @ParameterizedTest
    @CsvSource({"TIME_OUT_AFTER_BOOKING, 1", "TIME_OUT_AFTER_BOOKING, 2", "TIME_OUT_BEFORE_BOOKING, 2"})
    void aLookupThatFailsIsMadeAgainLater(Loss loss, int failingCall) {
        lookupAnswers(id -> lookup.calls().size() == failingCall ? 500 : truthfully(id));
        lose(2, loss);

        relayTwice();
        assertThat(standing()).isEqualTo("retrying 1 2");
        assertThat(erp.pushed()).containsExactly(1, 2);

        relayTwice();
        assertEachIsBookedOnce();
    }

    /** The first push of that entry gets no answer. */
    private void lose(int seq, Loss loss) {
        erp.answer(request -> {
            if (erp.pushed().indexOf(seq) != erp.pushed().size() - 1) {
                return book(request);
            }
            if (loss == Loss.TIME_OUT_AFTER_BOOKING || loss == Loss.CRASH_AFTER_BOOKING) {
                book(request);
            }
            if (loss == Loss.CRASH_AFTER_BOOKING || loss == Loss.CRASH_BEFORE_BOOKING) {
                throw new IllegalStateException("killed");
            }
            return new Http.NoReply("timed out");
        });
    }

    private Http.Result book(Http.Request push) {
        booked.add(Json.MAPPER.readTree(push.body()).path("id").asString());
        return Erp.status(200);
    }

    private void lookupAnswers(ToIntFunction<String> status) {
        lookup.answer(
                request -> Erp.status(status.applyAsInt(request.url().getPath().substring(1))));
    }

    private int truthfully(String id) {
        return booked.contains(id) ? 200 : 404;
    }

    private String id(int seq) {
        return books.feed().get(seq - 1).path("id").asString();
    }

    private String reason() {
        return destination().path("reason").asString();
    }

    private void assertEachIsBookedOnce() {
        assertThat(booked)
                .isEqualTo(books.feed().stream()
                        .map(entry -> entry.path("id").asString())
                        .toList());
    }
}

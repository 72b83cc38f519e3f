package dev.bookonce.ledger;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Hold.Choice;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.ledger.rule.Draft;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Tells what each choice on a hold would issue, by reviewing the order again as if the choice were made. So what a person is told cannot
 * differ from what the bookkeeper then does.
 *
 * @param withSettled reviews the order as if these settlements had been made too
 */
record Previews(Function<List<Settlement>, Review> withSettled, Instant now) {
    private static final int MOST_NAMED = 10;

    /** The review as things are, with each choice's outcome added. */
    static Review of(Function<List<Settlement>, Review> withSettled, Instant now) {
        return new Previews(withSettled, now).added(withSettled.apply(List.of()));
    }

    private Review added(Review review) {
        List<Hold> holds = review.standing().holds();
        if (holds.isEmpty()) {
            return review;
        }
        List<Hold> described = holds.stream()
                .map(hold -> hold.withChoices(hold.choices().stream()
                        .map(choice -> choice.saying(outcome(hold, choice, review)))
                        .toList()))
                .toList();
        return review.withStanding(Standing.held(described));
    }

    private String outcome(Hold hold, Choice choice, Review asItIs) {
        Review settled = withSettled.apply(List.of(trial(hold, choice)));
        List<String> issued = documentsAdded(asItIs, settled);
        if (!issued.isEmpty()) {
            return "This issues " + listed(issued) + ".";
        }
        List<Settlement> others = settled.standing().holds().stream()
                .flatMap(other -> other.choices().stream().limit(1).map(first -> trial(other, first)))
                .toList();
        List<String> later = others.isEmpty() || choice.action() == HoldAction.DISMISS
                ? List.of()
                : documentsAdded(withSettled.apply(others), withSettled.apply(Lists.plus(others, trial(hold, choice))));
        String until = asItIs.standing().holds().size() > 1
                ? "the order's other holds are"
                : "a further hold that it leads to is";
        return later.isEmpty()
                ? "This issues no document now."
                : "This issues no document until " + until + " settled, and then can issue " + listed(later) + ".";
    }

    private Settlement trial(Hold hold, Choice choice) {
        // What is told is in the customer's currency, so any rate will do.
        return hold.settled(choice, "", "", now)
                .withRate(hold.key().kind() == HoldKind.NO_RATE ? BigDecimal.ONE : null);
    }

    private static List<String> documentsAdded(Review before, Review after) {
        Set<String> already = before.documents().map(Draft.NewDocument::key).collect(toSet());
        return after.documents()
                .filter(draft -> !already.contains(draft.key()))
                .map(Previews::named)
                .toList();
    }

    private static String named(Draft.NewDocument draft) {
        Figures figures = draft.figures();
        return (draft.kind() == DocumentKind.INVOICE ? "an invoice of " : "a credit note of ")
                + figures.currency() + " " + figures.total().toPlainString() + " (tax "
                + figures.tax().toPlainString() + ")";
    }

    private static String listed(List<String> documents) {
        int shown = Math.min(documents.size(), MOST_NAMED);
        return String.join(" and ", documents.subList(0, shown))
                + (shown < documents.size() ? " and " + (documents.size() - shown) + " more" : "");
    }
}

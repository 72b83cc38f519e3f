package dev.bookonce.ledger.documents;

import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.Route;
import dev.bookonce.ledger.booked.TaxPosition;
import dev.bookonce.ledger.rule.Draft;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.tax.TaxClasses;
import dev.bookonce.ledger.tax.WhoseTax;
import dev.bookonce.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds a document whose tax could be owed in either of two countries. The setting {@code seller.oss} decides that for all orders. */
record OssQuestion(OrderFacts facts) {
    /**
     * Books the drafts before the first one with such a tax, and raises the hold if there is one.
     *
     * @param standing the order's rows, once all the drafts are issued
     */
    Ruling over(List<Draft.NewDocument> drafts, TaxPosition position, Stream<TaxTotal> standing) {
        for (int place = 0; place < drafts.size(); place++) {
            Draft.NewDocument draft = drafts.get(place);
            Optional<TaxTotal> undecided = draft.figures().taxes().stream()
                    .filter(new TaxClasses(draft.taxedAs())::isUndecided)
                    .findFirst();
            if (undecided.isPresent()) {
                List<Draft> before =
                        List.copyOf(drafts.subList(0, draft.followsAtOnce() ? Math.max(0, place - 1) : place));
                return facts.unlessSettled(hold(undecided.get())).ruling().withMissing(before);
            }
        }
        return Ruling.book(List.copyOf(drafts)).withFindings(doubts(position.route(), standing));
    }

    private Hold hold(TaxTotal tax) {
        return new Hold(
                HoldKind.WHOSE_TAX.ofTheOrder(),
                named(tax) + " could be owed in "
                        + facts.order().circumstances().seller().country() + " or in "
                        + facts.order().taxedFor().map(Supply::country).orElse("the buyer's country")
                        + ", and seller.oss is not set.",
                WhoseTax.QUESTION + " That frees every such order.");
    }

    private static List<String> doubts(@Nullable Route route, Stream<TaxTotal> standing) {
        return standing.filter(row -> row.amount().signum() != 0)
                .flatMap(row -> Stream.ofNullable(route)
                        .flatMap(known -> known.owed().stream())
                        .filter(owed ->
                                owed.doubt() != null && owed.isAt(row.rate()) && owed.taxClass() == row.taxClass())
                        .map(owed -> named(row) + " is booked as owed in " + owed.owedIn() + ", " + owed.doubt()
                                + ". Check the shop's tax settings."))
                .distinct()
                .toList();
    }

    private static String named(TaxTotal tax) {
        return tax.rate() == null ? "Its tax with no rate" : "Its tax of " + Words.percent(tax.rate());
    }
}

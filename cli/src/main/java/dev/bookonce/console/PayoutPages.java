package dev.bookonce.console;

import dev.bookonce.client.Resource;
import dev.bookonce.contract.api.PayoutTransaction;
import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.contract.api.Requests;
import java.util.Map;

/** The payouts of Shopify Payments. */
final class PayoutPages {
    private PayoutPages() {}

    static Reply list(Visit visit) {
        Resource payouts =
                visit.shop().at("payouts").with("status", visit.form().get("only"));
        return visit.page(
                "payouts",
                Map.of("list", visit.listed(payouts, PayoutView.class).map(PayoutPages::worded)));
    }

    static Reply one(Visit visit) {
        return visit.page(
                "payout",
                Map.of(
                        "payout", worded(payout(visit).get(PayoutView.class)),
                        "list",
                                visit.listed(payout(visit).at("transactions"), PayoutTransaction.class)
                                        .map(each -> new Worded<>(each, each.inWords()))));
    }

    static Worded<PayoutView> worded(PayoutView payout) {
        return new Worded<>(payout, payout.statusInWords());
    }

    static Answer retry(Visit visit) {
        payout(visit).at("retry").post(PayoutView.class);
        return Answer.done(
                visit.link("payouts", visit.path("payout")),
                "The payout will be read again by the shop's next job, which has been started.");
    }

    static Answer dismiss(Visit visit) {
        payout(visit)
                .at("dismiss")
                .post(new Requests.PayoutDismissal(visit.form().get("reason")), PayoutView.class);
        return Answer.done(
                visit.link("payouts", visit.path("payout")), "The payout is dismissed. Book it in the ERP by hand.");
    }

    private static Resource payout(Visit visit) {
        return visit.shop().at("payouts", visit.path("payout"));
    }
}

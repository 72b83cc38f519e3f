package dev.bookonce.console;

import dev.bookonce.client.Resource;
import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.contract.api.Requests;
import java.util.Map;

/** The payouts of Shopify Payments. */
final class PayoutPages {
    private PayoutPages() {}

    static Reply list(Visit visit) {
        return visit.page(
                "payouts",
                Map.of(
                        "list",
                        visit.paged(visit.shop()
                                        .at("payouts")
                                        .with("status", visit.form().get("only")))
                                .page(PayoutView.class)));
    }

    static Reply one(Visit visit) {
        return visit.page("payout", Map.of("payout", payout(visit).get(PayoutView.class)));
    }

    static Reply retry(Visit visit) {
        payout(visit).at("retry").post(PayoutView.class);
        return visit.done("payoutRetried", "payouts", visit.path("payout"));
    }

    static Reply dismiss(Visit visit) {
        payout(visit)
                .at("dismiss")
                .post(new Requests.PayoutDismissal(visit.form().get("reason")), PayoutView.class);
        return visit.done("dismissed", "payouts", visit.path("payout"));
    }

    private static Resource payout(Visit visit) {
        return visit.shop().at("payouts", visit.path("payout"));
    }
}

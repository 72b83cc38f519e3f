package dev.bookonce.tests.simulator;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.SignedWebhook;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.histories.Step;
import java.time.Duration;
import java.util.function.Consumer;
import tools.jackson.databind.node.ObjectNode;

/** What a history needs to know of one shop's platform, beyond what every practice shop can do. */
interface PlatformQuirks {

    /** The settings that connect the shop, with one of the platform's kinds of credentials. */
    ObjectNode settings();

    /** Has the shop send its webhooks to BookOnce, if it has any. */
    default void subscribe() {}

    /** Whether the request reads that order in full. */
    boolean asksFor(Http.Request request, String orderId);

    /**
     * Gives each of the platform's own faults a chance to strike. They must pass by themselves.
     *
     * @param name the shop's name in the trace
     */
    void troubleApi(String name, PracticeOrder changed);

    /** Makes the API fail in one of the platform's ways, until {@link PracticeShop#recover}. */
    void beginOutage();

    /** Hands over the webhooks of a change, when the platform would send them. */
    default void sendWebhooks(String name, Consumer<SignedWebhook> sender) {}

    /** How often the platform sends a webhook that is not acknowledged. */
    default int mostSendings() {
        return 1;
    }

    /** The time from the order's last step to its next. */
    default Duration gapBefore(Step next, PracticeOrder order, Duration usual) {
        return usual;
    }

    /** Whether reads may show the order as it was some changes ago. */
    default boolean mayLag(PracticeOrder order) {
        return true;
    }
}

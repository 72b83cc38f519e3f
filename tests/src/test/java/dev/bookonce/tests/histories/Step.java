package dev.bookonce.tests.histories;

import dev.bookonce.practice.PracticeShop;
import java.util.function.Consumer;

/** One action in an order's history, with a name for traces. */
public record Step(String name, Kind kind, Consumer<PracticeShop> action) {
    /** The shop's own account does not show all that matters to an oracle, such as an unknown sale or a deletion, so the step has to tell of it. */
    public enum Kind {
        ORDINARY,
        FAILED_REFUND,
        UNKNOWN_SALE,
        DELETION,
        /** In a shop that overwrites its orders, this erases the sum that was paid. */
        EDIT_AFTER_PAYMENT,
        /** It happens while a gateway has a refund, or is its answer, and so follows the step before within seconds. */
        AT_THE_GATEWAY,
        /** The order is failed, and so not sold, until it is paid. */
        DECLINED_CARD,
        DELETED_REFUND,
        /** It places a second order too, which shares the payments of the first. */
        SPLIT_CART,
        /** A refund whose slip states no true net, so that its tax has to be worked out. */
        LESS_VOUCHER,
        /** The order goes to the trash, and stays there. */
        TRASHED
    }

    public Step(String name, Consumer<PracticeShop> action) {
        this(name, Kind.ORDINARY, action);
    }

    public void applyTo(PracticeShop shop) {
        action.accept(shop);
    }

    @Override
    public String toString() {
        return name;
    }
}

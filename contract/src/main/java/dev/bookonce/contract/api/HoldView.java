package dev.bookonce.contract.api;

import java.util.List;

/** Something about an order that only a person can decide. */
public record HoldView(String key, String kind, String reason, String nextStep, List<Offer> actions) {

    /** Whether it is settled with an exchange rate. */
    public boolean needsARate() {
        return "no-rate".equals(kind);
    }

    /** @param description what it means, and which documents it would issue */
    public record Offer(HoldAction action, String description) {}
}

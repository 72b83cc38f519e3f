package dev.bookonce.practice.shopify.webhooks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The subscriptions made through the API. A fresh shop lists none and yet delivers every topic, as it does for an app
 * that declares its own. A removed topic is silent until it is subscribed to again.
 */
public final class Subscriptions {
    public record Subscription(Topic topic, String uri) {}

    private final List<Subscription> listed = new ArrayList<>();
    private final Set<Topic> removed = EnumSet.noneOf(Topic.class);

    Subscriptions() {}

    public synchronized List<Subscription> list() {
        return List.copyOf(listed);
    }

    /** Returns false if the address is already taken for the topic. */
    public synchronized boolean add(Topic topic, String uri) {
        var subscription = new Subscription(topic, uri);
        removed.remove(topic);
        return !listed.contains(subscription) && listed.add(subscription);
    }

    public synchronized void addAll(String uri) {
        subscribable().forEach(topic -> add(topic, uri));
    }

    /** What Shopify does after four hours of failed deliveries. */
    public synchronized void remove(Topic topic) {
        removed.add(topic);
        listed.removeIf(subscription -> subscription.topic() == topic);
    }

    public synchronized void removeAll() {
        subscribable().forEach(this::remove);
    }

    synchronized boolean delivers(Topic topic) {
        return !removed.contains(topic);
    }

    private static Stream<Topic> subscribable() {
        return Arrays.stream(Topic.values()).filter(topic -> !topic.isMandatory());
    }
}

package dev.bookonce.storefront;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes sense of one platform's webhooks. It calls nobody. */
public interface WebhookReader {
    /** The sender's own labels for a webhook. Neither is signed. */
    record Labels(String topic, @Nullable String eventId) {}

    /** Whom a privacy request is about. The email and the phone are empty if it has none. */
    record Person(@Nullable String customerId, String email, String phone, List<String> orderIds) {}

    boolean hasSignature(Webhook webhook);

    /** The shop that it claims to come from, if that could be a shop's name. */
    Optional<String> shopOf(Webhook webhook);

    boolean isSignedWith(List<String> secrets, Webhook webhook);

    Labels labelsOf(Webhook webhook);

    WebhookSubject subjectOf(String shop, String topic, Webhook webhook);

    Person personIn(WebhookSubject.Kind request, byte[] body);
}

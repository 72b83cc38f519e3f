package dev.bookonce.storefront;

import dev.bookonce.support.Digest;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes sense of one platform's webhooks. It calls nobody. */
public interface WebhookReader {
    /** For a platform that sends none. It takes no request for one. */
    WebhookReader NONE = new WebhookReader() {
        @Override
        public boolean hasSignature(Webhook webhook) {
            return false;
        }

        @Override
        public Optional<String> shopOf(Webhook webhook) {
            return Optional.empty();
        }

        @Override
        public boolean isSignedWith(List<String> secrets, Webhook webhook) {
            return false;
        }

        @Override
        public Labels labelsOf(Webhook webhook) {
            return new Labels("unknown", null);
        }

        @Override
        public WebhookSubject subjectOf(String shop, String topic, Webhook webhook) {
            return WebhookSubject.OTHER_TOPIC;
        }

        @Override
        public Person personIn(WebhookSubject.Kind request, byte[] body) {
            return new Person(null, "", "", List.of());
        }
    };

    /** The sender's own labels for a webhook. Neither is signed. */
    record Labels(String topic, @Nullable String eventId) {
        private static final Pattern EVENT_ID = Pattern.compile("[\\w-]{1,128}");

        /** Makes the headers safe to store and to log. A topic that does not have the platform's form is "unknown". */
        public static Labels of(Optional<String> topic, Pattern form, Optional<String> eventId) {
            return new Labels(
                    topic.map(header -> header.toLowerCase(Locale.ROOT))
                            .filter(form.asMatchPredicate())
                            .orElse("unknown"),
                    eventId.map(id -> EVENT_ID.matcher(id).matches() ? id : Digest.of(id))
                            .orElse(null));
        }
    }

    /** Whom a privacy request or an order is about. The email and the phone are empty if it has none. */
    record Person(@Nullable String customerId, String email, String phone, List<String> orderIds) {}

    /** Whether it is the unsigned request with which a shop tries a new subscription's address. */
    default boolean isPing(Webhook webhook) {
        return false;
    }

    boolean hasSignature(Webhook webhook);

    /** The shop that it claims to come from, if that could be a shop's name. */
    Optional<String> shopOf(Webhook webhook);

    boolean isSignedWith(List<String> secrets, Webhook webhook);

    Labels labelsOf(Webhook webhook);

    WebhookSubject subjectOf(String shop, String topic, Webhook webhook);

    Person personIn(WebhookSubject.Kind request, byte[] body);
}

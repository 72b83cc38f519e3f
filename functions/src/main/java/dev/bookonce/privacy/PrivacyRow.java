package dev.bookonce.privacy;

import dev.bookonce.contract.api.PrivacyRequest;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the platform's privacy requests, without the person's email or phone.
 *
 * @param id the time of arrival, followed by the delivery's key
 */
record PrivacyRow(
        String id,
        String topic,
        Instant receivedAt,
        @Nullable String customerId,
        List<String> orderIds) {

    static final String CUSTOMERS_REDACT = "customers/redact";
    static final String SHOP_REDACT = "shop/redact";

    PrivacyRequest view() {
        return new PrivacyRequest(id, topic, receivedAt, customerId, orderIds);
    }
}

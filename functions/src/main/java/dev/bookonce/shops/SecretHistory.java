package dev.bookonce.shops;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.PlatformKeys;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.support.Digest;
import dev.bookonce.support.Lists;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Digests of a shop's secrets, for telling when new settings would lose a secret. The secrets themselves are not here.
 *
 * @param signing the secrets that may sign the shop's webhooks
 * @param signingAddedAt when a signing secret was last added; null if never
 * @param stated JSON pointers to the secrets that settings may leave out, and that this shop has
 * @param rotatedOut the secrets that a rotation has superseded, the latest first
 */
record SecretHistory(
        List<String> signing, @Nullable Instant signingAddedAt, List<String> stated, List<String> rotatedOut) {
    static final SecretHistory NONE = new SecretHistory(List.of(), null, List.of(), List.of());
    static final String REFRESH_TOKEN = "/refreshToken";

    private static final String SIGNING = "webhookSecrets";
    private static final List<String> KEYS = Lists.joined(List.of(SIGNING), PlatformKeys.SECRET_CREDENTIALS);
    private static final int MOST_REMEMBERED = 20;

    SecretHistory saving(ShopSettings settings, Instant now) {
        List<String> after = digests(settings, SIGNING);
        var optional = new ArrayList<String>();
        // A self-hosted shop keeps its webhook secrets when they are left out.
        if (!settings.platform().isSelfHosted()
                && !settings.webhookSecrets().stream().allMatch(secret -> secret.equals(settings.clientSecret()))) {
            optional.add("/" + SIGNING);
        }
        if (settings.refreshToken() != null) {
            optional.add(REFRESH_TOKEN);
        }
        boolean gained = !signing.isEmpty() && !signing.containsAll(after);
        return new SecretHistory(after, gained ? now : signingAddedAt, optional, rotatedOut);
    }

    SecretHistory rotating(ShopSettings before, ShopSettings after) {
        var out = new ArrayList<>(rotatedOut);
        for (String key : KEYS) {
            Optional<String> newest = digests(after, key).stream().findFirst();
            if (!newest.equals(digests(before, key).stream().findFirst())) {
                out.addAll(0, digests(before, key));
                out.removeAll(newest.stream().toList());
            }
        }
        List<String> latest = out.stream().distinct().limit(MOST_REMEMBERED).toList();
        return new SecretHistory(signing, signingAddedAt, stated, latest);
    }

    /** The keys under which the settings have only secrets from before a rotation. */
    List<String> outdatedIn(ShopSettings settings) {
        return KEYS.stream()
                .filter(key -> !digests(settings, key).isEmpty() && rotatedOut.containsAll(digests(settings, key)))
                .filter(key -> !key.equals(SIGNING) || !digests(settings, key).containsAll(signing))
                .toList();
    }

    private static List<String> digests(ShopSettings settings, String key) {
        JsonNode value = Json.object(settings).path(key);
        return (value.isArray() ? value.valueStream() : Stream.of(value))
                .filter(JsonNode::isString)
                .map(secret -> Digest.of(settings.domain(), key, secret.stringValue()))
                .toList();
    }
}

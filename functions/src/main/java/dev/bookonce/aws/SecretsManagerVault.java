package dev.bookonce.aws;

import dev.bookonce.runtime.Vault;
import dev.bookonce.support.Backoff;
import dev.bookonce.support.Waiter;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Predicate;
import software.amazon.awssdk.services.secretsmanager.SecretsManagerClient;
import software.amazon.awssdk.services.secretsmanager.model.InvalidRequestException;
import software.amazon.awssdk.services.secretsmanager.model.ResourceExistsException;
import software.amazon.awssdk.services.secretsmanager.model.ResourceNotFoundException;

/** Secrets Manager, with every name under the stack's prefix. */
public record SecretsManagerVault(SecretsManagerClient client, String prefix, Waiter waiter) implements Vault {
    private static final int MOST_TRIES = 6;
    private static final Backoff BUSY = new Backoff(Duration.ofMillis(250), Duration.ofSeconds(3));

    /** Reading a secret that is being deleted is an invalid request, so that error also means "no secret". */
    @Override
    public Optional<String> read(String name) {
        try {
            return Optional.of(
                    client.getSecretValue(get -> get.secretId(prefix + name)).secretString());
        } catch (ResourceNotFoundException | InvalidRequestException e) {
            return Optional.empty();
        }
    }

    /** Retries, since a name is unusable for a moment after its deletion, and two writers can race to create a secret. */
    @Override
    public void write(String name, String value) {
        Predicate<RuntimeException> busy =
                e -> e instanceof InvalidRequestException || e instanceof ResourceExistsException;
        var unused = waiter.retryOn(busy, MOST_TRIES, BUSY, () -> putOrCreate(name, value));
    }

    /** Returns the secret's new version. */
    private String putOrCreate(String name, String value) {
        try {
            return client.putSecretValue(put -> put.secretId(prefix + name).secretString(value))
                    .versionId();
        } catch (ResourceNotFoundException e) {
            return client.createSecret(create -> create.name(prefix + name).secretString(value))
                    .versionId();
        }
    }

    /** Skips the recovery window, during which the shop could not be added again. */
    @Override
    public void delete(String name) {
        client.deleteSecret(delete -> delete.secretId(prefix + name).forceDeleteWithoutRecovery(true));
    }
}

package dev.bookonce.platform;

import java.util.Optional;
import software.amazon.awssdk.services.secretsmanager.SecretsManagerClient;
import software.amazon.awssdk.services.secretsmanager.model.ResourceNotFoundException;

/** Secrets Manager, with every name under the stack's prefix. */
public final class SecretsManagerVault implements Vault {
    private final SecretsManagerClient client;
    private final String prefix;

    public SecretsManagerVault(SecretsManagerClient client, String prefix) {
        this.client = client;
        this.prefix = prefix;
    }

    @Override
    public Optional<String> read(String name) {
        try {
            return Optional.of(
                    client.getSecretValue(get -> get.secretId(prefix + name)).secretString());
        } catch (ResourceNotFoundException e) {
            return Optional.empty();
        }
    }

    @Override
    public void write(String name, String value) {
        try {
            client.putSecretValue(put -> put.secretId(prefix + name).secretString(value));
        } catch (ResourceNotFoundException e) {
            client.createSecret(create -> create.name(prefix + name).secretString(value));
        }
    }

    /** With no recovery window, during which the name could not be used to add the shop again. */
    @Override
    public void delete(String name) {
        client.deleteSecret(delete -> delete.secretId(prefix + name).forceDeleteWithoutRecovery(true));
    }
}

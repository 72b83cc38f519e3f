package dev.bookonce.client;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What CloudFormation says of a stack.
 *
 * @param updatedAt when its last update began; null if it has had none
 */
public record DeployedStack(
        String name,
        String status,
        @Nullable Instant updatedAt,
        Map<String, String> parameters,
        Map<String, String> outputs) {
    public String output(String key) {
        return Optional.ofNullable(outputs.get(key))
                .orElseThrow(() -> new ApiTrouble(
                        "The stack " + name + " has no output " + key
                                + ". Check that it is BookOnce's, and that its deploy finished.",
                        null));
    }
}

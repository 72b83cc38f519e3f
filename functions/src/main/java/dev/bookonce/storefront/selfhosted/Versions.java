package dev.bookonce.storefront.selfhosted;

import dev.bookonce.contract.settings.Platform;
import java.util.Optional;

/** A self-hosted shop has whatever version its owner last installed. */
public final class Versions {
    private Versions() {}

    /** Empty unless the version's first number is below the oldest. */
    public static Optional<String> problem(Platform platform, String version, int oldest) {
        return Optional.of(version)
                .filter(any -> version.matches("\\d{1,3}\\..*")
                        && Integer.parseInt(version.substring(0, version.indexOf('.'))) < oldest)
                .map(any -> "The shop has " + platform + " " + version + ", which is too old a version: BookOnce needs "
                        + oldest + ".0 or later.");
    }
}

package dev.bookonce.storefront.selfhosted;

import dev.bookonce.contract.api.CheckReport.Check;
import dev.bookonce.contract.settings.Platform;
import org.jspecify.annotations.Nullable;

/**
 * The version that a shop's owner last installed.
 *
 * @param number empty if the shop does not name it
 * @param oldest the first number of the oldest version that BookOnce supports
 */
public record Version(Platform platform, String number, int oldest) {
    /** With its fix; null unless the version is too old. */
    public @Nullable String problem() {
        return isTooOld() ? tooOld() + " " + fix() : null;
    }

    public Check check() {
        if (isTooOld()) {
            return Check.failed("version", tooOld(), fix());
        }
        return Check.passed(
                "version",
                number.isEmpty()
                        ? "The shop does not name it, so it was not checked."
                        : "It has " + platform + " " + Failures.quoted(number) + ".");
    }

    private boolean isTooOld() {
        return number.matches("\\d{1,3}\\..*") && Integer.parseInt(number.substring(0, number.indexOf('.'))) < oldest;
    }

    private String tooOld() {
        return "The shop has " + platform + " " + Failures.quoted(number)
                + ", which is too old a version: BookOnce needs " + oldest + ".0 or later.";
    }

    private String fix() {
        return "Update " + platform + ".";
    }
}

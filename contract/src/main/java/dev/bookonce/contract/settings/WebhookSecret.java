package dev.bookonce.contract.settings;

import java.security.SecureRandom;
import java.util.HexFormat;

/** Makes a secret for a shop that signs its webhooks with whatever it is given. */
public final class WebhookSecret {
    private static final int BYTES = 32;

    private WebhookSecret() {}

    /** The generator is made anew, since one that was kept in a function's snapshot would repeat itself. */
    public static String random() {
        byte[] secret = new byte[BYTES];
        new SecureRandom().nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }
}

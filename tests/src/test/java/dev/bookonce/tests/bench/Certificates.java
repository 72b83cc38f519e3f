package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.SSLContext;
import org.apache.hc.core5.ssl.SSLContexts;

/** An issuer that a JVM trusts beside its usual ones, and its certificate for {@code localhost}. */
record Certificates(SSLContext server, List<String> optionsToTrust) {
    private static final String PASSWORD = "changeit";

    static Certificates issue(Path directory) throws Exception {
        Path home = Path.of(System.getProperty("java.home"));
        Path keys = directory.resolve("keys.p12");
        for (String subject : List.of(
                "-alias issuer -dname CN=issuer -ext bc:c",
                "-alias localhost -dname CN=localhost -signer issuer -ext san=dns:localhost")) {
            var command =
                    new ArrayList<>(List.of(home.resolve("bin/keytool").toString(), "-keystore", keys.toString()));
            command.addAll(List.of(("-genkeypair -keyalg RSA -keysize 2048 -sigalg SHA256withRSA -storepass " + PASSWORD
                            + " " + subject)
                    .split(" ")));
            assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
        }
        KeyStore issued = KeyStore.getInstance(keys.toFile(), PASSWORD.toCharArray());
        KeyStore trusted =
                KeyStore.getInstance(home.resolve("lib/security/cacerts").toFile(), PASSWORD.toCharArray());
        trusted.setCertificateEntry("issuer", issued.getCertificate("issuer"));
        Path trust = directory.resolve("trust");
        try (OutputStream file = Files.newOutputStream(trust)) {
            trusted.store(file, PASSWORD.toCharArray());
        }
        issued.deleteEntry("issuer");
        return new Certificates(
                SSLContexts.custom()
                        .loadKeyMaterial(issued, PASSWORD.toCharArray())
                        .build(),
                List.of("-Djavax.net.ssl.trustStore=" + trust, "-Djavax.net.ssl.trustStorePassword=" + PASSWORD));
    }
}

package dev.bookonce.lambda;

import dev.bookonce.aws.AwsClients;
import dev.bookonce.contract.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.apache.hc.core5.http.impl.bootstrap.HttpServer;
import org.apache.hc.core5.http.impl.bootstrap.ServerBootstrap;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.ssl.SSLContexts;
import org.jspecify.annotations.Nullable;

/**
 * A stub of AWS on loopback: the services over TLS, and the container's credentials endpoint. The key in {@code priming.p12}
 * protects nothing, since only the rehearsal's own clients trust it.
 */
final class PrimingStub implements AutoCloseable {
    private static final char[] PASSWORD = "priming".toCharArray();

    /** This system property overrides the variable that Lambda sets, until the stub is closed. */
    private static final String CREDENTIALS_URI = "aws.containerCredentialsFullUri";

    private final HttpServer services;
    private final HttpServer credentials;
    private final KeyStore trusted;

    /** @param reply the answer to the next call to any service */
    PrimingStub(Supplier<byte[]> reply) throws IOException, GeneralSecurityException {
        KeyStore keys = KeyStore.getInstance("PKCS12");
        try (InputStream file = PrimingStub.class.getResourceAsStream("priming.p12")) {
            keys.load(file, PASSWORD);
        }
        trusted = usualAuthoritiesAnd(keys.getCertificate("issuer"));

        services = answering(reply)
                .setSslContext(
                        SSLContexts.custom().loadKeyMaterial(keys, PASSWORD).build())
                .create();
        var dummy =
                new HashMap<String, Object>(Map.of("Expiration", Instant.now().plus(Duration.ofHours(12))));
        List.of("AccessKeyId", "SecretAccessKey", "Token").forEach(name -> dummy.put(name, "priming"));
        credentials = answering(() -> Json.MAPPER.writeValueAsBytes(dummy)).create();
        services.start();
        credentials.start();
        System.setProperty(CREDENTIALS_URI, "http://127.0.0.1:" + credentials.getLocalPort() + "/credentials");
    }

    URI url() {
        return URI.create("https://localhost:" + services.getLocalPort());
    }

    /** Fresh clients, which have no connection, TLS session or credentials yet. */
    AwsClients newClients() throws GeneralSecurityException {
        return AwsClients.rehearsing(url(), trusting(trusted));
    }

    @Override
    public void close() {
        System.clearProperty(CREDENTIALS_URI);
        credentials.close(CloseMode.IMMEDIATE);
        services.close(CloseMode.IMMEDIATE);
    }

    private static ServerBootstrap answering(Supplier<byte[]> reply) {
        return ServerBootstrap.bootstrap()
                .setLocalAddress(InetAddress.getLoopbackAddress())
                .setRequestRouter((asked, context) ->
                        (request, response, same) -> response.setEntity(new ByteArrayEntity(reply.get(), null)));
    }

    /** Includes the JVM's own authorities, so that the first real handshake need not parse all their names. */
    private static KeyStore usualAuthoritiesAnd(Certificate issuer) throws IOException, GeneralSecurityException {
        KeyStore all = KeyStore.getInstance("PKCS12");
        all.load(null, null);
        all.setCertificateEntry("issuer", issuer);
        for (Certificate usual : ((X509TrustManager) trusting(null)[0]).getAcceptedIssuers()) {
            all.setCertificateEntry("usual " + all.size(), usual);
        }
        return all;
    }

    /** @param authorities null for the JVM's own */
    private static TrustManager[] trusting(@Nullable KeyStore authorities) throws GeneralSecurityException {
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init(authorities);
        return factory.getTrustManagers();
    }
}

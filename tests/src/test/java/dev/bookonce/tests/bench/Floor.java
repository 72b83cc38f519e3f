package dev.bookonce.tests.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.http.io.entity.EntityUtils;

/** The least that an acknowledgement can be: one HMAC, and one POST by Apache's minimal client on a kept connection. */
final class Floor {
    private final CloseableHttpClient client = HttpClients.createMinimal();
    private final URI queue;
    private final SecretKeySpec key;

    Floor(URI queue, String secret) {
        this.queue = queue;
        key = new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256");
    }

    void acknowledge(byte[] body, String signature) throws IOException, GeneralSecurityException {
        Mac mac = Mac.getInstance(key.getAlgorithm());
        mac.init(key);
        if (!MessageDigest.isEqual(mac.doFinal(body), Base64.getDecoder().decode(signature))) {
            throw new IllegalArgumentException("The signature is wrong");
        }
        var post = new HttpPost(queue);
        post.setHeader("X-Amz-Target", "AmazonSQS.SendMessage");
        post.setEntity(new ByteArrayEntity(body, ContentType.APPLICATION_JSON));
        client.execute(post, reply -> EntityUtils.toByteArray(reply.getEntity()));
    }
}

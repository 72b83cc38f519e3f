package dev.bookonce.client;

import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.core5.http.io.entity.EntityUtils;
import org.apache.hc.core5.http.io.support.ClassicRequestBuilder;

/** Sends one request, once. The JDK's own client would add half a second to each command, as it starts and as it ends. */
final class Connections {
    /** As many as the console has threads. */
    private static final int MOST = 32;

    /** The time to answer is longer than API Gateway's own. */
    private static final ConnectionConfig PATIENCE = ConnectionConfig.custom()
            .setConnectTimeout(5, TimeUnit.SECONDS)
            .setSocketTimeout(35, TimeUnit.SECONDS)
            .build();

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Reply(int status, byte[] body) {}

    private final CloseableHttpClient http = HttpClients.custom()
            .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                    .setDefaultConnectionConfig(PATIENCE)
                    .setMaxConnPerRoute(MOST)
                    .setMaxConnTotal(MOST)
                    // The certificate authorities and the list of domains for cookies take long to read, and loopback
                    // needs neither.
                    .setTlsSocketStrategy(
                            (socket, host, port, attachment, context) -> DefaultClientTlsStrategy.createSystemDefault()
                                    .upgrade(socket, host, port, attachment, context))
                    .build())
            .setDefaultCookieSpecRegistry(name -> null)
            .setDefaultRequestConfig(
                    RequestConfig.custom().setProtocolUpgradeEnabled(false).build())
            .setUserAgent("BookOnce")
            .useSystemProperties()
            .disableCookieManagement()
            .disableAutomaticRetries()
            .disableRedirectHandling()
            .disableContentCompression()
            .build();

    Reply send(String method, URI url, Map<String, String> headers, byte[] body) throws IOException {
        var request = ClassicRequestBuilder.create(method).setUri(url);
        headers.forEach(request::addHeader);
        if (!method.equals("GET")) {
            request.setEntity(body, null);
        }
        return http.execute(
                request.build(),
                reply -> new Reply(
                        reply.getCode(),
                        reply.getEntity() == null ? new byte[0] : EntityUtils.toByteArray(reply.getEntity())));
    }
}

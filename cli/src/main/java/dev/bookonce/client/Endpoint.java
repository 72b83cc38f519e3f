package dev.bookonce.client;

import java.net.URI;
import java.util.Map;
import java.util.regex.Pattern;

/** An API's address, and how requests to it are signed. Secrets and signatures never leave the machine unencrypted. */
public record Endpoint(URI url, Signer signer) {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[::1]");
    private static final int HIGHEST_PORT = 0xFFFF;

    @FunctionalInterface
    public interface Signer {
        /** The headers to add to a request. */
        Map<String, String> sign(String method, URI url, byte[] body);
    }

    public Endpoint {
        url = URI.create(safe(url).toString().replaceFirst("(/v1)?/*$", ""));
    }

    public static Endpoint unsigned(URI url) {
        return new Endpoint(url, (method, target, body) -> Map.of());
    }

    static URI safe(URI url) {
        if (url.getHost() == null
                || url.getPort() > HIGHEST_PORT
                || url.getUserInfo() != null
                || url.getQuery() != null
                || url.getFragment() != null) {
            throw new ApiTrouble("An API's address is a plain URL, such as http://127.0.0.1:8788", null);
        }
        boolean local = "http".equals(url.getScheme())
                && LOOPBACK.matcher(url.getHost()).matches();
        if (!local && !"https".equals(url.getScheme())) {
            throw new ApiTrouble(url + " is refused: use https://, since plain HTTP is for loopback only.", null);
        }
        return url;
    }
}

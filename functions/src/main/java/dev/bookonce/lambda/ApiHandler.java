package dev.bookonce.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import dev.bookonce.api.Request;
import dev.bookonce.api.Response;
import dev.bookonce.lambda.routes.Api;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The Lambda behind {@code /v1}. API Gateway has checked the caller's IAM signature by now. */
public final class ApiHandler implements RequestHandler<APIGatewayV2HTTPEvent, APIGatewayV2HTTPResponse> {
    private final Api api;

    public ApiHandler() {
        this(AwsPorts.fromEnvironment());
    }

    public ApiHandler(Ports ports) {
        api = new Api(ports);
    }

    @Override
    public APIGatewayV2HTTPResponse handleRequest(APIGatewayV2HTTPEvent event, @Nullable Context context) {
        Response response = api.handle(request(event));
        return APIGatewayV2HTTPResponse.builder()
                .withStatusCode(response.status())
                .withHeaders(response.headers())
                .withBody(response.body())
                .withIsBase64Encoded(response.isBase64())
                .build();
    }

    /** The routes, as {@code GET /v1/shops/{domain}}. */
    public List<String> routes() {
        return api.routes();
    }

    private static Request request(APIGatewayV2HTTPEvent event) {
        var headers = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(requireNonNullElse(event.getHeaders(), Map.of()));
        String body = requireNonNullElse(event.getBody(), "");
        String caller = Optional.ofNullable(event.getRequestContext().getAuthorizer())
                .map(APIGatewayV2HTTPEvent.RequestContext.Authorizer::getIam)
                .map(APIGatewayV2HTTPEvent.RequestContext.IAM::getUserArn)
                .orElse("unknown");
        String method = event.getRequestContext().getHttp().getMethod();
        Map<String, String> query = requireNonNullElse(event.getQueryStringParameters(), Map.of());
        String decoded =
                event.getIsBase64Encoded() ? new String(Base64.getDecoder().decode(body), UTF_8) : body;
        return new Request(method, event.getRawPath(), query, headers.get("Idempotency-Key"), decoded, caller);
    }
}

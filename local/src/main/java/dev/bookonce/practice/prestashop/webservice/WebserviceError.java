package dev.bookonce.practice.prestashop.webservice;

import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A refusal, with PrestaShop's own number and words for it. */
final class WebserviceError extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int status;

    private final TreeMap<Integer, String> messages;

    private WebserviceError(int status, Map<Integer, String> messages) {
        super(null, null, false, false);
        this.status = status;
        this.messages = new TreeMap<>(messages);
    }

    WebserviceError(int status, int code, String message) {
        this(status, Map.of(code, message));
    }

    static WebserviceError unknownKey() {
        return new WebserviceError(
                401, Map.of(20, "Authentification key is not active", 21, "No permission for this authentication key"));
    }

    ObjectNode json() {
        ObjectNode json = JsonMapper.shared().createObjectNode();
        messages.forEach((code, message) ->
                json.withArray("errors").addObject().put("code", code).put("message", message));
        return json;
    }
}

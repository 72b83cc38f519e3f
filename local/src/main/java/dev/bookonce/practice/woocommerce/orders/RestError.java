package dev.bookonce.practice.woocommerce.orders;

import static dev.bookonce.practice.woocommerce.orders.Spelling.object;

import tools.jackson.databind.node.ObjectNode;

/** A refusal in WordPress's form. */
public final class RestError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;
    private final String code;

    public RestError(int status, String code, String message) {
        super(message, null, false, false);
        this.status = status;
        this.code = code;
    }

    public static RestError noSuchOrder() {
        return new RestError(404, "woocommerce_rest_shop_order_invalid_id", "Invalid ID.");
    }

    public static RestError invalid(String parameter) {
        return new RestError(400, "rest_invalid_param", "Invalid parameter(s): " + parameter);
    }

    public int status() {
        return status;
    }

    public ObjectNode json() {
        return object().put("code", code).put("message", getMessage()).set("data", object().put("status", status));
    }
}

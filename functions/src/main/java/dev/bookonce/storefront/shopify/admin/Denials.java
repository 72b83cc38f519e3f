package dev.bookonce.storefront.shopify.admin;

import static java.util.stream.Collectors.joining;

import dev.bookonce.support.Words;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The only errors that leave a reply usable: Shopify denying the app a field that an order can be booked without. */
public final class Denials {
    /** The path in an error about such a field. Its groups are the field's owner, its name and, in a page of orders, its place. */
    private static final Pattern OPTIONAL_FIELD = Pattern.compile(
            "(|/order|(?:/orders)?/nodes/\\d+)/(email|billingAddress|shippingAddress|taxed|disputed|customer|company|terms|pickUp)(/\\d+)?(/.+)?");

    /** A denial of protected customer data may come with no code. */
    private static final Pattern WORDING = Pattern.compile("(?i)not approved|access denied|protected.customer.data");

    /** No GraphQL field can have a space in its name. */
    private static final String MARK = "denied ";

    private Denials() {}

    public static boolean isDenial(JsonNode error) {
        return error.at("/extensions/code")
                .stringValueOpt()
                .map("ACCESS_DENIED"::equals)
                .orElseGet(() ->
                        WORDING.matcher(error.path("message").stringValue("")).find());
    }

    /** If the error denies an optional field, marks that in the data for {@link #isMarked}, and says so. */
    static boolean mark(JsonNode data, JsonNode error) {
        Matcher path = OPTIONAL_FIELD.matcher(error.path("path")
                .valueStream()
                .map(step -> "/" + step.asString(""))
                .collect(joining()));
        if (isDenial(error) && path.matches() && data.at(path.group(1)) instanceof ObjectNode owner) {
            owner.put(MARK + path.group(2) + Words.text(path.group(3)), true);
            return true;
        }
        return false;
    }

    /** Copies a page's mark of denial to the one order that it concerns. */
    static void passOn(JsonNode page, String field, int place, ObjectNode order) {
        if (isMarked(page, field) || isMarked(page, field + "/" + place)) {
            order.put(MARK + field, true);
        }
    }

    static boolean isMarked(JsonNode owner, String field) {
        return owner.has(MARK + field);
    }
}

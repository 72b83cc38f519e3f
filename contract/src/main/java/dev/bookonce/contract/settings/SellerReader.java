package dev.bookonce.contract.settings;

import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.json.Fields;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the seller of a shop's settings. */
final class SellerReader {
    /** The form of email address that XRechnung accepts. */
    private static final Pattern EMAIL = Pattern.compile("[^@\\s]*[^@\\s.]@[^@\\s.]+(\\.[^@\\s.]+)+");

    private static final Pattern PHONE = Pattern.compile("(\\D*\\d){3}.*");
    private static final BigInteger IBAN_MODULUS = BigInteger.valueOf(97);

    private final Fields fields;

    private SellerReader(Fields fields) {
        this.fields = fields;
    }

    static Seller read(Fields shop) {
        return shop.object(
                        "seller",
                        "name",
                        "taxId",
                        "address1",
                        "address2",
                        "city",
                        "province",
                        "zip",
                        "country",
                        "footer",
                        "email",
                        "phone",
                        "iban",
                        "oss")
                .map(fields -> new SellerReader(fields).seller())
                .orElse(Seller.UNSTATED);
    }

    private Seller seller() {
        if (part("address1") == null
                && Stream.of("address2", "city", "province", "zip").anyMatch(name -> part(name) != null)) {
            throw fields.invalid("address1", "is required with the rest of an address");
        }
        return new Seller(
                part("name"),
                part("taxId"),
                part("address1"),
                part("address2"),
                part("city"),
                part("province"),
                part("zip"),
                checked(
                        "country",
                        SellerReader::code,
                        Set.of(Locale.getISOCountries())::contains,
                        "a country's two-letter code, such as DE or GB"),
                part("footer"),
                checked("email", text -> text, EMAIL.asMatchPredicate(), "one email address"),
                checked("phone", text -> text, PHONE.asMatchPredicate(), "a telephone number"),
                checked("iban", SellerReader::code, SellerReader::isAnIban, "an IBAN whose check digits are right"),
                fields.flag("oss").orElse(null));
    }

    private @Nullable String checked(
            String name, UnaryOperator<String> written, Predicate<String> valid, String wanted) {
        String typed = part(name);
        if (typed != null && !valid.test(written.apply(typed))) {
            throw fields.invalid(name, "must be " + wanted);
        }
        return typed == null ? null : written.apply(typed);
    }

    private @Nullable String part(String name) {
        return fields.text(name)
                .map(String::strip)
                .filter(text -> !text.isEmpty())
                .orElse(null);
    }

    private static String code(String typed) {
        return typed.replaceAll("\\h", "").toUpperCase(Locale.ROOT);
    }

    /** By ISO 13616: move the first four characters to the end, read A as 10, and the remainder by 97 must be 1. */
    private static boolean isAnIban(String iban) {
        if (!iban.matches("[A-Z]{2}\\d{2}[A-Z0-9]{11,30}")) {
            return false;
        }
        String digits = (iban.substring(4) + iban.substring(0, 4))
                .chars()
                .mapToObj(character -> Integer.toString(Character.digit(character, Character.MAX_RADIX)))
                .collect(joining());
        return new BigInteger(digits).mod(IBAN_MODULUS).equals(BigInteger.ONE);
    }
}

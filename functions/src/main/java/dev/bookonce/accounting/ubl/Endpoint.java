package dev.bookonce.accounting.ubl;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.VatId;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A party's electronic address, under a scheme of the EAS code list. */
record Endpoint(String scheme, String id) {
    /** For each country, the scheme whose id is its VAT id as it stands. */
    private static final Map<String, String> SCHEMES = Pattern.compile("([A-Z]{2}) (\\d{4})")
            .matcher("""
            AT 9914 BG 9926 CH 9927 CY 9928 CZ 9929 DE 9930 EE 9931 ES 9920 FR 9957 GB 9932 GR 9933 HR 9934 HU 9910
            IE 9935 IT 0211 LI 9936 LT 9937 LU 9938 LV 9939 MT 9943 NL 9944 PL 9945 PT 9946 RO 9947 SI 9949 SK 9950""")
            .results()
            .collect(toMap(match -> match.group(1), match -> match.group(2)));

    static Endpoint ofEmail(String address) {
        return new Endpoint("EM", address);
    }

    /** Belgium, Finland and Sweden go by the company's number, which its VAT id contains. */
    static Optional<Endpoint> of(VatId vatId) {
        String digits = vatId.withoutCountry();
        return switch (vatId.country()) {
            case "BE" -> Optional.of(new Endpoint("0208", digits)).filter(any -> isBelgian(digits));
            case "FI" -> Optional.of(new Endpoint("0216", "0037" + digits));
            case "SE" ->
                Optional.of(digits)
                        .filter(Endpoint::isSwedish)
                        .map(any -> new Endpoint("0007", digits.substring(0, 10)));
            case "DK" -> Optional.of(new Endpoint("0184", vatId.text())).filter(any -> digits.matches("\\d{8}"));
            default ->
                Optional.ofNullable(SCHEMES.get(vatId.country())).map(scheme -> new Endpoint(scheme, vatId.text()));
        };
    }

    private static boolean isBelgian(String digits) {
        return digits.matches("\\d{10}")
                && 97 - Long.parseLong(digits.substring(0, 8)) % 97 == Long.parseLong(digits.substring(8));
    }

    /** Checks the first ten digits by Luhn's rule. */
    private static boolean isSwedish(String digits) {
        return digits.matches("\\d{12}")
                && IntStream.range(0, 10)
                                        .map(place -> Character.digit(digits.charAt(place), 10) * (2 - place % 2))
                                        .map(product -> product / 10 + product % 10)
                                        .sum()
                                % 10
                        == 0;
    }
}

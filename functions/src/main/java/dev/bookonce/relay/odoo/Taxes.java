package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.OdooApi.idIn;
import static dev.bookonce.relay.odoo.OdooApi.textIn;
import static dev.bookonce.relay.odoo.OdooApi.where;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.feed.TaxTreatment;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.journal.Journal;
import dev.bookonce.relay.ErpTrouble;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Finds Odoo's tax for each of ours: the one that the settings name; else, at home, the company's own at that rate; else one of BookOnce's. */
final class Taxes {
    static final String OWN_NAMES = "Shopify ";

    /**
     * What the lines of one kind of document must carry for Odoo's tax return.
     *
     * @param percent what the unit price must be raised by, for a tax that Odoo has as included in it; else zero
     * @param account 0 if the tax names none
     */
    record Tax(
            long id,
            String name,
            BigDecimal percent,
            List<Long> baseTags,
            long repartition,
            long account,
            List<Long> tags) {}

    private final OdooApi api;
    private final Company company;
    private final Chart chart;
    private final Map<String, String> mapped;
    private final Map<List<Object>, Tax> known = new HashMap<>();
    private @Nullable List<JsonNode> forSales;

    Taxes(OdooApi api, Company company, Chart chart, Map<String, String> mapped) {
        this.api = api;
        this.company = company;
        this.chart = chart;
        this.mapped = mapped;
    }

    /** Empty for what bears no tax, unless the settings name one for its reason. */
    Optional<Tax> of(Document document, TaxTotal row) {
        DocumentKind kind = document.heading().kind();
        if (row.treatment() != TaxTreatment.TAXED) {
            return Optional.ofNullable(mapped.get(Json.name(row.treatment())))
                    .map(name -> known.computeIfAbsent(List.of(name, kind), any -> read(named(name), kind)));
        }
        Account account = Journal.accountOf(document, row);
        return Optional.of(known.computeIfAbsent(
                List.of(account, row.key(), kind),
                any -> read(
                        Optional.ofNullable(mapped.get(account.name()))
                                .map(this::named)
                                .or(() -> companysOwn(account, row))
                                .orElseGet(() -> ours(account, row)),
                        kind)));
    }

    JsonNode named(String name) {
        JsonNode tax = forSales().stream()
                .filter(each -> textIn(each, "name").equals(name))
                .findFirst()
                .orElseThrow(() -> ErpTrouble.refused("Odoo has no active sales tax named " + name
                        + " in English. Create it, or change the destination's taxes."));
        if (!isPlain(tax)) {
            throw ErpTrouble.refused(
                    "The tax " + name + " is not a percentage that is due on the invoice. Map another.");
        }
        return tax;
    }

    Tax read(JsonNode tax, DocumentKind kind) {
        long id = tax.path("id").asLong();
        Map<Boolean, List<JsonNode>> parts = api
                .search(
                        "account.tax.repartition.line",
                        "repartition_type account_id tag_ids",
                        where("tax_id", "=", id),
                        where("document_type", "=", kind == DocumentKind.INVOICE ? "invoice" : "refund"))
                .stream()
                .collect(Collectors.partitioningBy(
                        part -> textIn(part, "repartition_type").equals("base")));
        List<JsonNode> ofTax = parts.getOrDefault(false, List.of());
        if (ofTax.size() > 1 && tax.path("amount").decimalValue().signum() != 0) {
            throw ErpTrouble.refused("The tax " + textIn(tax, "name") + " is shared between accounts. Map another.");
        }
        JsonNode part = ofTax.stream().findFirst().orElseGet(Json::object);
        return new Tax(
                id,
                textIn(tax, "name"),
                tax.path("price_include").asBoolean(false) ? tax.path("amount").decimalValue() : BigDecimal.ZERO,
                tags(parts.getOrDefault(true, List.of())),
                part.path("id").asLong(0),
                idIn(part, "account_id"),
                tags(ofTax));
    }

    /** Where taxes go by province, a rate alone does not say whose a tax is. */
    private Optional<JsonNode> companysOwn(Account account, TaxTotal row) {
        BigDecimal rate = row.rate();
        if (rate == null || !account.equals(Account.ofTax(Optional.of(new Supply(company.country(), null)), rate))) {
            return Optional.empty();
        }
        return forSales().stream()
                .filter(tax -> isPlain(tax)
                        && !textIn(tax, "name").startsWith(OWN_NAMES)
                        && tax.path("amount").decimalValue().compareTo(rate.movePointRight(2)) == 0)
                .min(Comparator.comparing((JsonNode tax) -> tax.path("id").asLong() != company.defaultTax())
                        .thenComparing(tax -> tax.path("sequence").asInt())
                        .thenComparing(tax -> tax.path("id").asLong()));
    }

    private JsonNode ours(Account account, TaxTotal row) {
        BigDecimal rate = requireNonNullElse(row.rate(), BigDecimal.ZERO);
        String name = OWN_NAMES + row.title() + " " + Words.percent(rate) + " ("
                + account.name().replaceFirst("liabilities:(tax:)?", "") + ")";
        return forSales().stream()
                .filter(tax -> textIn(tax, "name").equals(name))
                .findFirst()
                .orElseGet(() -> {
                    long group = api.create(
                            "account.tax.group",
                            NewRecord.of("Tax group " + row.title(), "tax group", company.id(), name)
                                    .set("name", row.title() + " " + Words.percent(rate)));
                    var tax = NewRecord.of("Tax " + name, "tax", company.id(), name)
                            .set("name", name)
                            .set("amount", rate.movePointRight(2))
                            .set("type_tax_use", "sale")
                            .set("price_include_override", "tax_excluded")
                            .set("sequence", 1000)
                            .link("tax_group_id", group);
                    for (String type : List.of("invoice", "refund")) {
                        tax.add(
                                "repartition_line_ids",
                                NewRecord.line().set("document_type", type).set("repartition_type", "base"));
                        tax.add(
                                "repartition_line_ids",
                                NewRecord.line()
                                        .set("document_type", type)
                                        .set("repartition_type", "tax")
                                        .link("account_id", chart.account(account)));
                    }
                    JsonNode created = Json.object()
                            .put("id", api.create("account.tax", tax))
                            .put("name", name)
                            .put("amount", 0);
                    forSales().add(created);
                    return created;
                });
    }

    private List<JsonNode> forSales() {
        if (forSales == null) {
            forSales = new ArrayList<>(api.search(
                    "account.tax",
                    "name amount amount_type price_include tax_exigibility sequence",
                    where("type_tax_use", "=", "sale"),
                    where("company_id", "=", company.id()),
                    where("active", "=", true)));
        }
        return forSales;
    }

    private static boolean isPlain(JsonNode tax) {
        return textIn(tax, "amount_type").equals("percent")
                && textIn(tax, "tax_exigibility").equals("on_invoice");
    }

    private static List<Long> tags(List<JsonNode> parts) {
        return parts.stream()
                .flatMap(part -> part.path("tag_ids").valueStream())
                .map(JsonNode::asLong)
                .toList();
    }
}

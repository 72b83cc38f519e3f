package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.idsIn;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.journal.Journal;
import dev.bookonce.relay.ErpTrouble;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Finds Odoo's tax for each row: the one in the settings, else the company's own, else BookOnce's for a sale outside the return. */
final class Taxes {
    /**
     * What the lines of one kind of document must carry for Odoo's tax return.
     *
     * @param percent what to add to the unit price if Odoo treats the tax as included in prices; else zero
     * @param account 0 if the tax names none
     * @param hasWording whether Odoo prints a legal note with it
     */
    record Tax(
            long id,
            String name,
            BigDecimal percent,
            List<Long> baseTags,
            long repartition,
            long account,
            List<Long> tags,
            SalesTax.@Nullable Position position,
            boolean hasWording) {}

    private final OdooApi api;
    private final Company company;
    private final Chart chart;
    private final Map<String, String> mapped;
    private final Map<TaxCase, SalesTax> known = new HashMap<>();
    private @Nullable CompanysTaxes companys;

    Taxes(OdooApi api, Company company, Chart chart, Map<String, String> mapped) {
        this.api = api;
        this.company = company;
        this.chart = chart;
        this.mapped = mapped;
    }

    Tax of(Document document, TaxTotal row) {
        TaxCase sale = TaxCase.of(document, row);
        SalesTax tax = known.computeIfAbsent(sale, this::choose);
        DocumentKind kind = document.heading().kind();
        JsonNode part = tax.parts(kind, "tax").stream().findFirst().orElseGet(Json::object);
        SalesTax.Position position = companys().positionOf(tax, sale).orElse(null);
        return new Tax(
                tax.id(),
                tax.name(),
                tax.fields().path("price_include").asBoolean(false) ? tax.percent() : BigDecimal.ZERO,
                tax.parts(kind, "base").stream()
                        .flatMap(base -> idsIn(base, "tag_ids").stream())
                        .toList(),
                part.path("id").asLong(0),
                idIn(part, "account_id"),
                idsIn(part, "tag_ids"),
                position,
                tax.hasWording() || (position != null && position.hasWording()));
    }

    /** The account of Odoo's tax, unless the settings name an account. */
    long accountOf(Document document, TaxTotal row) {
        Account ours = Journal.accountOf(document, row);
        long theirs = of(document, row).account();
        return theirs > 0 && !chart.isMapped(ours) ? theirs : chart.account(ours);
    }

    /** A tax that the settings name is used even if it is switched off. */
    SalesTax named(String name) {
        SalesTax tax = companys().all().stream()
                .filter(each -> each.name().equals(name))
                .min(Comparator.comparing(each -> !each.isActive()))
                .orElseThrow(() -> ErpTrouble.refused("Odoo has no sales tax named " + name
                        + " in English. Create it, or change the destination's taxes."));
        if (!tax.isPlain()) {
            throw ErpTrouble.refused(
                    "The tax " + name + " is not a percentage that is due on the invoice. Map another.");
        }
        return onOneAccount(tax);
    }

    CompanysTaxes companys() {
        if (companys == null) {
            companys = new CompanysTaxes(company, SalesTax.readAll(api, company));
        }
        return companys;
    }

    private SalesTax choose(TaxCase sale) {
        Optional<SalesTax> stated = stated(sale);
        if (stated.isPresent()) {
            return stated.get();
        }
        List<SalesTax> fitting = companys().fitting(sale);
        if (fitting.stream().map(SalesTax::boxes).distinct().count() == 1) {
            return onOneAccount(fitting.get(0));
        }
        if (!fitting.isEmpty()) {
            throw undecided(
                    sale,
                    "several taxes for " + sale.inWords() + ", which lead to different boxes of its return",
                    fitting);
        }
        if (sale.belongsOnTheReturnOf(company.country()) && companys().hasAReturn()) {
            throw undecided(
                    sale,
                    "no active tax for " + sale.inWords() + " that is due on the invoice",
                    companys().conceivable(sale));
        }
        return new OwnTaxes(api, company, chart).of(sale, companys().all());
    }

    /** A tax that is named for the reverse charge serves for goods too, unless it is one for services. */
    private Optional<SalesTax> stated(TaxCase sale) {
        return Optional.ofNullable(mapped.get(sale.key()))
                .map(this::named)
                .or(() -> Optional.ofNullable(mapped.get(Json.name(TaxClass.REVERSE_CHARGE)))
                        .filter(any -> sale.kind() == TaxCase.Kind.GOODS_IN_THE_EU)
                        .map(this::named)
                        .filter(tax -> !tax.isForServices()
                                && tax.positions().stream().noneMatch(SalesTax.Position::forServices)));
    }

    private static ErpTrouble undecided(TaxCase sale, String what, List<SalesTax> choices) {
        List<String> names = choices.stream().map(tax -> Json.write(tax.name())).toList();
        return ErpTrouble.refused("Odoo has " + what
                + ". Add the right one to the destination's settings: \"taxes\": {\""
                + sale.key() + "\": " + (names.isEmpty() ? "\"its name\"" : names.get(0)) + "}"
                + (names.size() > 1 ? ", or " + String.join(" or ", names.subList(1, names.size())) : "") + ".");
    }

    private static SalesTax onOneAccount(SalesTax tax) {
        if (tax.parts(DocumentKind.INVOICE, "tax").size() > 1 && tax.percent().signum() != 0) {
            throw ErpTrouble.refused("The tax " + tax.name() + " is shared between accounts. Map another.");
        }
        return tax;
    }
}

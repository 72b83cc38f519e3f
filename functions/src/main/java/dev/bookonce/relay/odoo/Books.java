package dev.bookonce.relay.odoo;

import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.support.Lists;
import java.util.List;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** One company's books in Odoo, as one shop uses them. Several parts cache what they have read, so books last one turn of the relay. */
record Books(
        OdooApi api,
        Destination.Odoo settings,
        Company company,
        Chart chart,
        Journals journals,
        Taxes taxes,
        Income income,
        Products products,
        Partners partners,
        Moves moves,
        Transfers transfers) {
    static Books read(OdooApi api, ShopSettings shop, Destination.Odoo settings) {
        Defaults defaults = Defaults.read(api);
        List<JsonNode> shops = Journals.search(api, shop, defaults.company());
        // The shop's journals bear out the default, and bring the company with them.
        Company company = shops.isEmpty() ? Company.ofTheUser(api, defaults) : Company.owning(shops.get(0), defaults);
        var chart = new Chart(api, company, shop);
        var journals = new Journals(
                api,
                company,
                shop,
                company.id() == defaults.company() ? shops : Journals.search(api, shop, company.id()));
        return new Books(
                api,
                settings,
                company,
                chart,
                journals,
                new Taxes(api, company, chart, settings.taxes()),
                new Income(company, chart),
                new Products(api, company, shop.domain(), settings.stock()),
                new Partners(api, company),
                new Moves(api, journals),
                new Transfers(api, company, settings.locations()));
    }

    List<Transfer> transfersOf(List<FeedEntry> entries) {
        return settings.stock() ? entries.stream().flatMap(Transfer::of).toList() : List.of();
    }

    /** The moves of these entries, and of all other entries of the same orders. */
    static List<Move> movesAround(List<FeedEntry> entries, Orders orders) {
        var bySeq = new TreeMap<Long, FeedEntry>();
        Lists.joined(entries, orders.around(entries)).forEach(entry -> bySeq.putIfAbsent(entry.seq(), entry));
        return Move.of(List.copyOf(bySeq.values()));
    }
}

package dev.bookonce.local.stack;

import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.settings.GivenSettings;
import dev.bookonce.lambda.Features;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.shops.SettingsChanges;
import dev.bookonce.shops.Stranding;
import dev.bookonce.support.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The shops that a local stack is started with. They are saved and removed under the same rules as through the API. */
record ListedShops(DataDirectory data, Features features, Stranding stranding) {
    private static final String FILE = "listed-shops";
    private static final String LEAVES = " is no longer listed in --shops";

    /**
     * Saves the shops that this run lists, and removes those that only an earlier one did. Shops added by command stay.
     * Returns what a person must be told.
     */
    List<String> connect(List<GivenSettings> listed) {
        SettingsChanges changes = features.settingsChanges();
        List<String> domains = listed.stream().map(ListedShops::domainOf).toList();
        var remembered = new LinkedHashSet<>(data.lines(FILE));
        List<String> leaving = remembered.stream()
                .filter(domain -> !domains.contains(domain)
                        && features.shops().current(domain).isPresent())
                .toList();
        // All are checked first, so that the last good file still starts after a refusal.
        leaving.forEach(domain -> explained(domain + LEAVES + ".", () -> changes.checkRemoving(domain, stranding)));
        listed.forEach(given -> explained(domainOf(given) + ":", () -> changes.checkReplacing(given, stranding)));

        var notes = new ArrayList<String>();
        for (String domain : leaving) {
            List<String> stranded = explained(
                    domain + LEAVES + ".",
                    () -> changes.remove(domain, stranding).stranded());
            notes.add(Words.joined(
                    " ", domain + LEAVES + ", and was removed. Its books are kept.", String.join(" ", stranded)));
        }
        remembered.retainAll(domains);
        remember(remembered);
        for (GivenSettings given : listed) {
            String domain = domainOf(given);
            if (features.shops().listed(domain).filter(ListedShop::removed).isPresent()) {
                notes.add(domain + " had been removed with its settings, and was added again.");
            }
            String soFar = domains.indexOf(domain) == 0 ? "" : "The shops before it in the file were saved.";
            notes.addAll(explained(
                    Words.joined(" ", domain + " was not saved.", soFar),
                    () -> changes.replace(given, stranding).notes()));
            remembered.add(domain);
            remember(remembered);
        }
        return notes;
    }

    /** Lists one more shop while the stack runs. */
    void add(GivenSettings given) {
        features.settingsChanges().replace(given, stranding);
        var remembered = new LinkedHashSet<>(data.lines(FILE));
        remembered.add(domainOf(given));
        remember(remembered);
    }

    /** A shop is noted only once it is saved. Otherwise a refused start could later remove a shop that was added by command. */
    private void remember(Set<String> domains) {
        data.write(FILE, String.join("\n", domains));
    }

    private static String domainOf(GivenSettings given) {
        return given.settings().domain();
    }

    private static List<String> explained(String beginning, Supplier<List<String>> step) {
        try {
            return step.get();
        } catch (Refusal | InvalidInput refused) {
            throw new Trouble(beginning + " " + refused.getMessage(), refused);
        }
    }
}

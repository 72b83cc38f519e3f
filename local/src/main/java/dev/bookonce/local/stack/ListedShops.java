package dev.bookonce.local.stack;

import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.settings.GivenSettings;
import dev.bookonce.lambda.Features;
import dev.bookonce.platform.Refusal;
import dev.bookonce.shops.Stranding;
import dev.bookonce.support.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The shops that a local stack is started with. They are saved and removed under the same rules as through the API. */
record ListedShops(DataDirectory data, Features features, Stranding stranding) {
    private static final String FILE = "listed-shops";

    /**
     * Saves the shops that this run lists, and removes those that only an earlier one did. Shops added by command stay.
     * Returns what a person must be told.
     */
    List<String> connect(List<GivenSettings> listed) {
        List<String> domains =
                listed.stream().map(given -> given.settings().domain()).toList();
        var notes = new ArrayList<String>();
        var remembered = new LinkedHashSet<>(data.lines(FILE));
        remembered.stream()
                .filter(domain -> !domains.contains(domain)
                        && features.shops().current(domain).isPresent())
                .forEach(domain -> notes.addAll(remove(domain)));
        remembered.retainAll(domains);
        remember(remembered);
        for (GivenSettings given : listed) {
            notes.addAll(save(given));
            remembered.add(given.settings().domain());
            remember(remembered);
        }
        return notes;
    }

    /** Only a shop that a run has saved, so that a refused start does not put one that was added by command at risk. */
    private void remember(Set<String> domains) {
        data.write(FILE, String.join("\n", domains));
    }

    private List<String> remove(String domain) {
        String leaving = domain + " is no longer listed in --shops";
        try {
            List<String> stranded =
                    features.settingsChanges().remove(domain, stranding).stranded();
            return List.of(
                    Words.joined(" ", leaving + ", and was removed. Its books are kept.", String.join(" ", stranded)));
        } catch (Refusal refusal) {
            throw new Trouble(leaving + ". " + refusal.error().error(), refusal);
        }
    }

    private List<String> save(GivenSettings given) {
        try {
            return features.settingsChanges().replace(given, stranding).notes();
        } catch (Refusal | InvalidInput refused) {
            throw new Trouble(given.settings().domain() + ": " + refused.getMessage(), refused);
        }
    }
}

package dev.bookonce.cli.books;

import static dev.bookonce.support.Words.count;

import dev.bookonce.cli.base.NewFiles;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.client.ShopClient;
import dev.bookonce.contract.api.EInvoiceFile;
import dev.bookonce.contract.api.UblProfile;
import dev.bookonce.support.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;

/** Saves a period's documents as e-invoices, one file each. If one is refused, the others are still saved. */
record UblFiles(ShopClient shop, UblProfile profile, Path directory, Screen screen) {

    /** Returns false if any document was refused. */
    boolean saveAll(Period.Days days) {
        try (var files = new NewFiles(directory)) {
            Map<Boolean, Long> written = shop.eInvoices(days.from(), days.to(), profile)
                    .collect(Collectors.partitioningBy(file -> write(file, files), Collectors.counting()));
            int saved = files.publish();
            long there = written.getOrDefault(true, 0L) - saved;
            long refused = written.getOrDefault(false, 0L);
            screen.line("Saved " + count(saved, "e-invoice") + " in " + directory + "."
                    + (there == 0 ? "" : " It had " + there + " already.")
                    + (refused == 0 ? "" : " " + count(refused, "document") + " refused."));
            return refused == 0;
        } catch (IOException e) {
            throw unsaved(e);
        }
    }

    private boolean write(EInvoiceFile file, NewFiles files) {
        if (file.xml() == null) {
            screen.line(Words.text(file.refusal()));
            return false;
        }
        try {
            Files.writeString(files.draft(file.number() + ".xml"), file.xml());
            return true;
        } catch (IOException e) {
            throw unsaved(e);
        }
    }

    private Trouble unsaved(IOException cause) {
        return new Trouble("An e-invoice cannot be saved in " + directory + ": " + cause.getMessage(), cause);
    }
}

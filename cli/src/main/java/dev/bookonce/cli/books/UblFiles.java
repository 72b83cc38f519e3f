package dev.bookonce.cli.books;

import static dev.bookonce.support.Words.count;

import dev.bookonce.cli.base.Screen;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.client.ApiTrouble;
import dev.bookonce.client.ShopClient;
import dev.bookonce.contract.feed.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;

/** Saves a period's documents as e-invoices, a file each. One that is refused stops no other. */
record UblFiles(ShopClient shop, Path directory, Screen screen) {
    private static final int REFUSED = 422;

    /** False if any was refused. */
    boolean saveAll(Period.Days days) {
        Map<Boolean, Long> saved = shop.entries(days.from(), days.to())
                .filter(entry -> entry.type().issuesDocument())
                .collect(Collectors.partitioningBy(
                        entry -> save(entry.dataAs(Document.Heading.class).number()), Collectors.counting()));
        long refused = saved.getOrDefault(false, 0L);
        screen.line("Saved " + count(saved.getOrDefault(true, 0L), "e-invoice") + " in " + directory + "."
                + (refused == 0 ? "" : " " + count(refused, "document") + " refused."));
        return refused == 0;
    }

    private boolean save(String number) {
        try {
            byte[] xml = shop.ubl(number);
            Files.write(Files.createDirectories(directory).resolve(number + ".xml"), xml);
            return true;
        } catch (ApiTrouble trouble) {
            if (trouble.status() != REFUSED) {
                throw trouble;
            }
            screen.line(String.valueOf(trouble.getMessage()));
            return false;
        } catch (IOException e) {
            throw new Trouble(number + " cannot be saved in " + directory + ": " + e.getMessage(), e);
        }
    }
}

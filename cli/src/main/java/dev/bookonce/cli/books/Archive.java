package dev.bookonce.cli.books;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.cli.base.Trouble;
import dev.bookonce.client.Resource;
import dev.bookonce.client.ShopClient;
import dev.bookonce.contract.api.EInvoiceFile;
import dev.bookonce.contract.api.FeedPage;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.ShopStatus;
import dev.bookonce.contract.api.UblProfile;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Platform;
import java.io.IOException;
import java.io.OutputStream;
import java.time.YearMonth;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes all of a shop's books as a zip file. It holds a few pages of a list at a time, and the names of one month's documents. */
final class Archive {
    /** The others are the journal again, in sums. */
    private static final Set<Download> LEFT_OUT = Set.of(Download.JOURNAL_BY_DAY, Download.XERO, Download.QUICKBOOKS);

    /** The settings that bear on the books. Any other may be an address with a token in it. */
    private static final List<String> SETTINGS = List.of(
            "bookFrom",
            "invoiceOn",
            "invoiceSeries",
            "creditNoteSeries",
            "seller",
            "chart",
            "accounts",
            "revenueAccounts");

    /**
     * @param entries how many feed.jsonl has
     * @param bookedMeanwhile how many entries followed those while the archive was written
     * @param withoutEInvoice how many documents have none
     */
    record Manifest(
            String domain,
            @Nullable String tenant,
            Platform platform,
            boolean removed,
            long entries,
            long bookedMeanwhile,
            List<String> months,
            long withoutEInvoice) {}

    private final ShopClient shop;
    private final ShopStatus status;
    private final ZipOutputStream zip;
    private final NavigableSet<YearMonth> months = new TreeSet<>();
    private long entries;
    private long withoutEInvoice;

    Archive(ShopClient shop, ShopStatus status, OutputStream to) {
        this.shop = shop;
        this.status = status;
        zip = new ZipOutputStream(to);
    }

    Manifest write() throws IOException {
        try (zip) {
            writeFeed();
            for (YearMonth month : months) {
                write(month);
            }
            json("periods.json", shop.at("periods").get(JsonNode.class));
            Map<String, Resource> lists = Map.of(
                    "stock",
                    shop.at("stock"),
                    "payouts",
                    shop.at("payouts"),
                    "statements",
                    shop.at("statements"),
                    "statement-rows-left-over",
                    shop.rowsLeftOver(),
                    "audits",
                    shop.at("audits"),
                    "held",
                    shop.orders(OrderStatus.HELD),
                    "waiting",
                    shop.orders(OrderStatus.WAITING),
                    "uninvoiced",
                    shop.uninvoiced());
            for (var list : new TreeMap<>(lists).entrySet()) {
                lines(list.getKey() + ".jsonl", list.getValue().items(JsonNode.class));
            }
            if (!status.removed()) {
                json("settings.json", shop.at("settings").get(ObjectNode.class).retain(SETTINGS));
            }
            var manifest = new Manifest(
                    status.domain(),
                    status.tenant(),
                    status.platform(),
                    status.removed(),
                    entries,
                    shop.status().head() - entries,
                    months.stream().map(YearMonth::toString).toList(),
                    withoutEInvoice);
            json("manifest.json", manifest);
            return manifest;
        }
    }

    /** Up to the head that the shop had at the start. */
    private void writeFeed() throws IOException {
        zip.putNextEntry(new ZipEntry("feed.jsonl"));
        while (entries < status.head()) {
            List<FeedEntry> page = shop.at("feed")
                    .with("after", entries)
                    .with("limit", Math.min(1000, status.head() - entries))
                    .get(FeedPage.class)
                    .entries();
            if (page.isEmpty()) {
                throw new Trouble("Entry " + (entries + 1) + " is missing from the feed of " + status.domain()
                        + ", so no archive was saved.");
            }
            for (FeedEntry entry : page) {
                line(entry);
                entry.days().map(YearMonth::from).forEach(months::add);
            }
            entries += page.size();
        }
    }

    private void write(YearMonth month) throws IOException {
        json(month + "/report.json", shop.report(month.atDay(1), month.atEndOfMonth()));
        for (Download download : Download.offeredOn(status.platform())
                .filter(each -> !LEFT_OUT.contains(each))
                .toList()) {
            zip.putNextEntry(new ZipEntry(month + "/" + download.file));
            download.write(shop, month, zip);
        }
        // A zip file's writer keeps every name in memory, so each month's documents have a file of their own, which is
        // not compressed again.
        zip.closeEntry();
        zip.setLevel(Deflater.NO_COMPRESSION);
        zip.putNextEntry(new ZipEntry(month + "/e-invoices.zip"));
        var invoices = new ZipOutputStream(zip);
        for (Iterator<EInvoiceFile> each = shop.eInvoices(month.atDay(1), month.atEndOfMonth(), UblProfile.EN_16931)
                        .iterator();
                each.hasNext(); ) {
            writeEInvoice(each.next(), invoices);
        }
        invoices.finish();
        zip.closeEntry();
        zip.setLevel(Deflater.DEFAULT_COMPRESSION);
    }

    private void writeEInvoice(EInvoiceFile file, ZipOutputStream to) throws IOException {
        String xml = file.xml();
        withoutEInvoice += xml == null ? 1 : 0;
        to.putNextEntry(new ZipEntry(file.number() + (xml == null ? ".txt" : ".xml")));
        to.write((xml == null ? file.refusal() + "\n" : xml).getBytes(UTF_8));
    }

    private void json(String name, Object value) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(value));
    }

    private void lines(String name, Stream<?> values) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        for (Iterator<?> each = values.iterator(); each.hasNext(); ) {
            line(each.next());
        }
    }

    private void line(Object value) throws IOException {
        zip.write((Json.write(value) + "\n").getBytes(UTF_8));
    }
}

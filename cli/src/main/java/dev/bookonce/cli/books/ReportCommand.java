package dev.bookonce.cli.books;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.api.ShopStatus;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code bookonce report}. */
@Command(name = "report", description = "Add up a month for each shop, and check each balance against its list.")
@SuppressWarnings("NullAway.Init") // picocli sets the field
public final class ReportCommand extends OneShopCommand {
    @Mixin
    Period period;

    @Mixin
    Format format = new Format();

    @Override
    protected void run() {
        Period.Days days = period.days();
        List<ShopStatus> shops = shops();
        Set<String> closed = shops.stream()
                .filter(shop -> shop.closedThrough() != null && !days.to().isAfter(shop.closedThrough()))
                .map(ShopStatus::domain)
                .collect(toSet());
        List<MonthReport> reports = shops.stream()
                .map(shop -> api().shop(shop.domain()).report(days.from(), days.to()))
                .toList();
        if (reports.isEmpty()) {
            throw new Trouble(NO_SHOP);
        }
        format.show(
                reports,
                screen -> reports.forEach(report -> ReportPrinter.print(
                        report, closed.contains(report.shop()), api().shop(report.shop()), screen)));
        if (reports.stream()
                .anyMatch(report -> !report.balances().agree()
                        || (report.unfinished().held() > 0 && !closed.contains(report.shop())))) {
            needsAPerson();
        }
    }
}

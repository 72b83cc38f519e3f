package dev.bookonce.cli.books;

import static dev.bookonce.support.Words.text;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.contract.api.StockBalance;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code bookonce stock}. */
@Command(name = "stock", description = "Show what orders have reserved and moved, by SKU.")
public final class StockCommand extends OneShopCommand {
    @Mixin
    Format format = new Format();

    @Override
    protected void run() {
        List<StockBalance> balances =
                shop().at("stock").items(StockBalance.class).toList();
        format.show(
                balances,
                screen ->
                        screen.table("SKU, RESERVED, ON HAND", balances.stream().map(StockCommand::row)));
    }

    private static List<String> row(StockBalance balance) {
        return List.of(
                requireNonNullElse(balance.sku(), "variant " + balance.variantId()),
                text(balance.reserved()),
                text(balance.onHand()));
    }
}

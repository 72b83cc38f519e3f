package dev.bookonce.cli.books;

import static dev.bookonce.support.Words.text;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.JsonNode;

/** {@code bookonce stock}. */
@Command(name = "stock", description = "Show what orders have reserved and moved, by SKU.")
public final class StockCommand extends OneShopCommand {
    @Mixin
    Format format = new Format();

    @Override
    protected void run() {
        List<JsonNode> balances = shop().at("stock").items().toList();
        format.show(
                balances,
                screen ->
                        screen.table("SKU, RESERVED, ON HAND", balances.stream().map(StockCommand::row)));
    }

    private static List<String> row(JsonNode balance) {
        return List.of(
                balance.hasNonNull("sku") ? text(balance, "sku") : "variant " + text(balance, "variantId"),
                text(balance, "reserved"),
                text(balance, "onHand"));
    }
}

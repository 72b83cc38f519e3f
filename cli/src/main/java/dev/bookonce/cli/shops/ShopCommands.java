package dev.bookonce.cli.shops;

import static dev.bookonce.support.Words.count;
import static dev.bookonce.support.Words.label;
import static dev.bookonce.support.Words.text;
import static dev.bookonce.support.Words.time;

import dev.bookonce.cli.base.ApiCommand;
import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.SettingsFile;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.settings.ShopSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/** {@code bookonce shop}. */
@Command(
        name = "shop",
        description = "Add, list, check and remove shops, and rotate their secrets.",
        subcommands = {
            ShopCommands.Add.class,
            ShopCommands.Listing.class,
            ShopCommands.Check.class,
            RotateCommand.class,
            ShopCommands.Retire.class,
            ShopCommands.Remove.class
        })
public final class ShopCommands {

    private ShopCommands() {}

    @Command(name = "add", description = "Connect the shops of a settings file, or replace their settings.")
    @SuppressWarnings("NullAway.Init") // picocli sets the field
    static final class Add extends ApiCommand {
        @Parameters(
                paramLabel = "FILE",
                description = "One shop's settings in JSON, or an array of them. - is standard input.")
        Path file;

        @Mixin
        Format format = new Format();

        @Override
        protected void run() {
            List<ShopSettings> shops = SettingsFile.read(file);
            if (shops.isEmpty()) {
                throw new Trouble("The settings list no shop.");
            }
            var saved = new ArrayList<JsonNode>();
            try {
                shops.forEach(settings ->
                        saved.add(api().shop(settings.domain()).root().put(settings)));
            } finally {
                // Those before a failure have been saved, and the user must know.
                if (!saved.isEmpty()) {
                    format.show(
                            saved,
                            screen -> saved.forEach(shop -> screen.line(
                                    "Saved " + text(shop, "domain") + ", booking from " + time(shop, "bookFrom")
                                            + " UTC. Subscriptions: " + text(shop, "subscriptions"))));
                }
            }
        }
    }

    @Command(name = "list", description = "List the shops.")
    static final class Listing extends ApiCommand {
        @Mixin
        Format format = new Format();

        @Override
        protected void run() {
            format.list(
                    api().shops().toList(),
                    OneShopCommand.NO_SHOP,
                    "SHOP, STATE, ADDED (UTC), TIME ZONE",
                    shop -> List.of(
                            text(shop, "domain"),
                            state(shop),
                            time(shop, "addedAt"),
                            text(shop.path("connection"), "zone")));
        }
    }

    @Command(name = "check", description = "Test the token, the scopes, the subscriptions and the last sweep.")
    static final class Check extends OneShopCommand {
        @Mixin
        Format format = new Format();

        @Parameters(paramLabel = "SHOP", arity = "0..1", description = "The same as --shop.")
        @Nullable
        String named;

        @Override
        protected void run() {
            JsonNode report =
                    (named == null ? shop() : api().shop(named)).at("check").get();
            format.show(
                    report,
                    screen -> screen.table(
                            "CHECK, RESULT, FINDING",
                            report.path("checks").valueStream().flatMap(Check::rows)));
            if (!report.path("ok").asBoolean()) {
                needsAPerson();
            }
        }

        private static Stream<List<String>> rows(JsonNode check) {
            return check.path("ok").asBoolean()
                    ? Stream.of(List.of(text(check, "name"), "ok", text(check, "finding")))
                    : Stream.of(
                            List.of(text(check, "name"), "FAILED", text(check, "finding")),
                            List.of("", "", "Fix: " + text(check, "fix")));
        }
    }

    @Command(
            name = "retire",
            description = "Stop accepting all but the newest webhook secret. Wait five hours after rotating.")
    static final class Retire extends OneShopCommand {
        @Mixin
        Format format = new Format();

        @Override
        protected void run() {
            JsonNode saved = shop().at("secrets", "old").delete();
            format.say(saved, accepted(saved));
        }
    }

    @Command(name = "remove", description = "Disconnect a shop and delete its settings. Its books are kept.")
    @SuppressWarnings("NullAway.Init") // picocli sets the field
    static final class Remove extends ApiCommand {
        @Parameters(paramLabel = "SHOP", description = "It must be named, even if it is the only one.")
        String shop;

        @Mixin
        Format format = new Format();

        @Override
        protected void run() {
            JsonNode removed = api().shop(shop).root().delete();
            format.say(removed, "Removed " + text(removed, "domain") + ". Its books can still be read with --shop.");
        }
    }

    static String state(JsonNode shop) {
        return shop.path("removed").asBoolean() ? "removed" : label(shop.path("connection"), "state");
    }

    static String accepted(JsonNode saved) {
        return text(saved, "domain") + " accepts "
                + count(saved.path("webhookSecrets").asLong(), "webhook secret") + ".";
    }
}

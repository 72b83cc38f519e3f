package dev.bookonce.cli.shops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.SettingsFile;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.client.Resource;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.api.SavedShop;
import dev.bookonce.contract.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code bookonce shop rotate}. A secret is never an argument, because the shell's history and {@code ps} would reveal it. */
@Command(
        name = "rotate",
        description = "Give a shop a new secret, from a prompt or standard input. No delivery is lost.")
@SuppressWarnings("NullAway.Init") // picocli sets the field
final class RotateCommand extends OneShopCommand {
    private static final List<String> SECRETS = List.of("webhookSecret", "accessToken", "clientSecret", "refreshToken");
    private static final String CHOICES = "webhookSecret, accessToken, clientSecret or refreshToken";

    /** Accepts extra arguments, so that a secret typed here by mistake is refused without picocli printing it. */
    @Parameters(paramLabel = "WHICH", arity = "1..*", hideParamSyntax = true, description = CHOICES + ".")
    List<String> which;

    @Mixin
    Format format = new Format();

    @Override
    protected void run() {
        String name = SECRETS.stream()
                .filter(known ->
                        which.size() == 1 && known.equalsIgnoreCase(which.get(0).replace("-", "")))
                .findFirst()
                .orElseThrow(() -> misuse("Name one of " + CHOICES + ", and give its value on standard input"));
        Resource secrets = shop().at("secrets");
        SavedShop saved = secrets.post(
                Json.MAPPER.convertValue(Map.of(name, secret(name)), Requests.Rotation.class), SavedShop.class);
        format.show(saved, screen -> {
            screen.line("The new " + name + " is in use. " + ShopCommands.accepted(saved));
            if (saved.webhookSecrets() > 1) {
                screen.line("Shopify takes an hour to switch and four more to end its retries. Then run: "
                        + shop().command("shop retire"));
            }
        });
    }

    private String secret(String name) {
        String secret = prompted("New " + name + " of " + shop().domain() + ": ")
                .orElseGet(() -> new String(SettingsFile.bytes(SettingsFile.STANDARD_INPUT, 1024 * 1024), UTF_8))
                .replace("\uFEFF", "")
                .strip();
        if (!secret.matches("[!-~]+")) {
            throw new Trouble(
                    "The new " + name + " must be one line of letters, digits and punctuation, with no spaces.");
        }
        return secret;
    }

    /**
     * Asks for a secret without echoing it. JDK 22 to 24 have a console even when input is piped, which is harmless
     * because it reads from the pipe.
     */
    @SuppressWarnings("SystemConsoleNull")
    private static Optional<String> prompted(String prompt) {
        return Optional.ofNullable(System.console())
                .map(console -> new String(requireNonNullElse(console.readPassword("%s", prompt), new char[0])));
    }
}

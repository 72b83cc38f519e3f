package dev.bookonce.cli.shops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.SettingsFile;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.api.SavedShop;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.contract.settings.PlatformKeys;
import dev.bookonce.contract.settings.WebhookSecret;
import dev.bookonce.support.Lists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code bookonce shop rotate}. A secret is never an argument, because the shell's history and {@code ps} would reveal it. */
@Command(
        name = "rotate",
        description = "Give a shop a new secret, from a prompt or standard input. No delivery is lost.")
@SuppressWarnings("NullAway.Init") // picocli sets the field
final class RotateCommand extends OneShopCommand {
    private static final String SIGNING = "webhookSecret";

    /** The two halves of one key, which are replaced together. */
    private static final List<String> CONSUMER = List.of("consumerKey", "consumerSecret");

    private static final List<String> SECRETS = Lists.joined(List.of(SIGNING), PlatformKeys.SECRET_CREDENTIALS);
    private static final String CHOICES =
            "webhookSecret, accessToken, clientSecret, refreshToken, consumerKey or webserviceKey";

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
        Platform platform = shop().status().platform();
        if (name.equals(SIGNING) && !platform.sendsWebhooks()) {
            throw new Trouble(platform + " sends no webhooks, so " + shop().domain() + " has no webhook secret.");
        }
        List<String> names = CONSUMER.contains(name) ? CONSUMER : List.of(name);
        SavedShop saved = shop().at("secrets")
                .post(Json.MAPPER.convertValue(secrets(names, platform), Requests.Rotation.class), SavedShop.class);
        format.show(saved, screen -> {
            String outcome = "The new " + names.get(0)
                    + (saved.untried() == null ? " is in use." : " is saved, but was not tried.");
            screen.line(platform.sendsWebhooks() ? outcome + " " + ShopCommands.accepted(saved) : outcome);
            if (saved.untried() != null) {
                screen.line(saved.untried() + " To try it, run: " + shop().command("shop check"));
            }
            if (platform.isSelfHosted() && platform.sendsWebhooks()) {
                screen.line("Subscriptions: " + saved.subscriptions());
            }
            if (saved.webhookSecrets() > 1) {
                screen.line(whenToRetire(platform) + " Then run: " + shop().command("shop retire"));
            }
        });
    }

    private static String whenToRetire(Platform platform) {
        return platform.isSelfHosted()
                ? "Give the subscriptions five minutes to switch."
                : "Shopify takes an hour to switch and four more to end its retries.";
    }

    private Map<String, String> secrets(List<String> names, Platform platform) {
        boolean canBeMade = names.contains(SIGNING) && platform.isSelfHosted();
        String typed = typed(names, canBeMade ? " (or nothing, to have one made)" : "");
        if (typed.isEmpty() && canBeMade) {
            return Map.of(SIGNING, WebhookSecret.random());
        }
        List<String> values = List.of(typed.split("\\s+", -1));
        if (values.size() != names.size() || !values.stream().allMatch(value -> value.matches("[!-~]+"))) {
            throw new Trouble("The new " + String.join(" and ", names)
                    + (names.size() == 1 ? " must be one line" : " must be one line each, in that order,")
                    + " of letters, digits and punctuation, with no spaces.");
        }
        return IntStream.range(0, names.size()).boxed().collect(toMap(names::get, values::get));
    }

    private String typed(List<String> names, String hint) {
        List<String> answers = names.stream()
                .flatMap(name -> prompted("New " + name + " of " + shop().domain() + hint + ": ").stream())
                .toList();
        String typed = answers.isEmpty()
                ? new String(SettingsFile.bytes(SettingsFile.STANDARD_INPUT, 1024 * 1024), UTF_8)
                : String.join("\n", answers);
        return typed.replace("\uFEFF", "").strip();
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

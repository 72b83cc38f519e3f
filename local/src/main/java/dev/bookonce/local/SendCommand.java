package dev.bookonce.local;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.cli.base.ApiCommand;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.cli.base.SettingsFile;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.api.TimelineItem;
import dev.bookonce.contract.json.Fields;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.local.stack.LocalOptions;
import dev.bookonce.local.stack.Practice;
import dev.bookonce.local.stack.WebhookGateway;
import dev.bookonce.local.stack.WooCommercePractice;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.queue.Message;
import dev.bookonce.storefront.Webhook;
import dev.bookonce.storefront.WebhookSubject;
import dev.bookonce.support.Digest;
import dev.bookonce.support.Words;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code bookonce send}. */
@Command(name = "send", description = "Sign a webhook body and post it to 'bookonce local'.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class SendCommand implements Callable<Integer> {
    private static final int MOST_TIMES = 10_000;
    private static final int HIGHEST_PORT = 0xFFFF;
    private static final Duration TIME_TO_BOOK = Duration.ofSeconds(20);
    private static final Duration DEDUPLICATION = Duration.ofMinutes(5);

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description =
                    "The body, or several as the REST API gives them. - is standard input. The practice shop takes in a whole order first, so that it can be booked.")
    Path file;

    @Option(
            names = "--topic",
            paramLabel = "TOPIC",
            description = "The webhook's topic, such as orders/paid or order.updated. By default, that of a new order.")
    @Nullable
    String givenTopic;

    @Option(
            names = "--times",
            paramLabel = "N",
            defaultValue = "1",
            description = "How often to deliver it (default: ${DEFAULT-VALUE}).")
    int times;

    @Option(
            names = "--shops",
            paramLabel = "FILE",
            description = "Sign for a shop of this settings file, and not for the practice shop.")
    @Nullable
    Path shops;

    @Option(names = "--shop", paramLabel = "SHOP", description = "Which shop of that file, if not its first.")
    @Nullable
    String shop;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            defaultValue = "8787",
            description = "The webhook port (default: ${DEFAULT-VALUE}).")
    int port;

    @Option(
            names = "--api-port",
            paramLabel = "PORT",
            defaultValue = "8788",
            description = "The API port (default: ${DEFAULT-VALUE}).")
    int apiPort;

    private Sender sender;
    private String topic;

    @Override
    public Integer call() {
        checkRange("--times", times, MOST_TIMES);
        checkRange("--port", port, HIGHEST_PORT);
        checkRange("--api-port", apiPort, HIGHEST_PORT);
        String typed = Words.text(givenTopic).toLowerCase(Locale.ROOT);
        List<BodyFile.Body> bodies = BodyFile.read(
                file, givenTopic == null ? Sender.of(Platform.DEFAULT).usualTopic() : typed);
        ShopSettings settings = settings(
                Sender.of(Platform.WOOCOMMERCE).isTopic(typed) || bodies.get(0).isOfWooCommerce());
        sender = Sender.of(settings.platform());
        topic = givenTopic == null ? sender.usualTopic() : typed;
        if (!sender.isTopic(topic)) {
            throw new ParameterException(spec.commandLine(), "--topic must be such as " + sender.usualTopic());
        }
        var client = new LocalClient(LocalOptions.webhookUrl(port), LocalOptions.url(apiPort), settings);
        int exitCode = ExitCode.OK;
        int refused = 0;
        for (BodyFile.Body body : bodies) {
            try {
                exitCode = Math.max(exitCode, send(body, settings, client));
            } catch (InvalidInput e) {
                if (bodies.size() == 1) {
                    throw e;
                }
                screen().line(String.valueOf(e.getMessage()));
                refused++;
            }
        }
        if (refused > 0) {
            throw new Trouble(
                    refused + " of the " + bodies.size() + " items could not be booked, for the reasons above.");
        }
        return exitCode;
    }

    /** @throws InvalidInput if the fault is this body's own, so that the others can still go */
    private int send(BodyFile.Body body, ShopSettings settings, LocalClient client) {
        if (body.bytes().length > WebhookGateway.LARGEST_BODY) {
            Fields.parseEach(body.bytes(), body.place());
            throw new InvalidInput(body.place(), "is larger than the 6 MB that a webhook may have.");
        }
        WebhookSubject subject =
                sender.reader().subjectOf(settings.domain(), topic, new Webhook(Map.of(), body.bytes()));
        String orderId = subject.orderId();
        boolean wholeOrder = sender.carriesAWholeOrder(topic);
        if (shops == null && orderId != null && wholeOrder) {
            client.takeIn(body.bytes(), body.place());
        }
        Instant sent = Instant.now();
        deliver(body.bytes(), settings, client);
        if (subject.kind() == WebhookSubject.Kind.UNROUTABLE) {
            // Throws if the JSON is at fault, and names the place.
            Fields.parseEach(body.bytes(), body.place());
            throw new InvalidInput(
                    body.place(),
                    "names no order, so it is kept among the strays. " + requireNonNullElse(subject.why(), ""));
        }
        if (subject.kind() == WebhookSubject.Kind.DELETED_REFUND) {
            screen().line("If that refund is booked, its order is read again.");
            return ExitCode.OK;
        }
        if (orderId == null) {
            screen().line("It books nothing, and is kept among the strays. " + requireNonNullElse(subject.why(), ""));
            return ExitCode.OK;
        }
        if (shops == null && !wholeOrder) {
            screen().line(
                            "Nothing is booked from such a body: it only has its order read again. To change the order in the practice shop, send all of it as "
                                    + sender.topicOfAChange() + ".");
        }
        Optional<OrderView> order = processed(client, settings.domain(), orderId, body.bytes(), sent);
        order.map(SendCommand::describe)
                .orElse(List.of("Its order has not been processed yet. The log in the data directory says why."))
                .forEach(screen()::line);
        return order.filter(found -> found.status() == OrderStatus.HELD).isPresent()
                ? ApiCommand.NEEDS_A_PERSON
                : ExitCode.OK;
    }

    private void deliver(byte[] body, ShopSettings settings, LocalClient client) {
        Map<String, String> headers = sender.headers(settings, topic, body);
        for (int time = 0; time < times; time++) {
            client.deliver(headers, body);
        }
        screen().line("Sent " + topic + " to " + settings.domain()
                + (times == 1 ? "; it" : " " + times + " times; each") + " was answered 200.");
    }

    private Screen screen() {
        return new Screen(spec.commandLine().getOut());
    }

    private void checkRange(String option, int value, int most) {
        if (value < 1 || value > most) {
            throw new ParameterException(spec.commandLine(), option + " must be from 1 to " + most);
        }
    }

    private ShopSettings settings(boolean ofWooCommerce) {
        ShopSettings settings = SettingsFile.pick(
                        shops == null ? List.of(practiceShop(ofWooCommerce)) : SettingsFile.read(shops), shop)
                .orElseThrow(
                        () -> new Trouble("There are no settings for that shop. Give --shops a file that lists it."));
        if (settings.platform().sendsWebhooks() && settings.webhookSecrets().isEmpty()) {
            throw new Trouble(
                    "The settings of " + settings.domain()
                            + " have no webhookSecrets to sign with, and the one that BookOnce made is never shown. Add one to the file, and start 'local' again.");
        }
        return settings;
    }

    private ShopSettings practiceShop(boolean ofWooCommerce) {
        URI apiUrl = LocalOptions.url(apiPort);
        return ofWooCommerce
                ? WooCommercePractice.settings(apiUrl)
                : Practice.settings(new PracticeShopify(Clock.systemUTC()), apiUrl);
    }

    /** The queue drops a repeat of the last five minutes, so any delivery of this body since then will do. */
    private Optional<OrderView> processed(
            LocalClient client, String domain, String orderId, byte[] body, Instant sent) {
        String digest = Digest.ofBytes(body);
        Predicate<TimelineItem> ours = item -> item.delivery() != null
                && item.delivery()
                        .key()
                        .equals(Message.Delivery.eventKey(
                                domain, orderId, topic, item.delivery().eventId(), digest))
                && item.at().isAfter(sent.minus(DEDUPLICATION));
        client.await(
                TIME_TO_BOOK,
                () -> client.timeline(orderId).stream().anyMatch(ours)
                        && client.order(orderId)
                                .filter(order -> order.status() == OrderStatus.WAITING)
                                .isEmpty());
        return client.order(orderId);
    }

    private static List<String> describe(OrderView order) {
        var lines = new ArrayList<String>();
        lines.add(Words.joined(
                " ", "Order " + order.nameOrId() + " is " + Words.label(order.status()) + ".", order.reason()));
        order.holds().forEach(hold -> lines.add(hold.nextStep()));
        order.documents()
                .forEach(document -> lines.add("  " + document.number() + "  " + order.currency() + " "
                        + document.total().toPlainString()));
        if (lines.size() == 1 && order.status() == OrderStatus.BOOKED) {
            lines.add("It has no invoice, because it has not fallen due. By default that is when it is paid.");
        }
        return lines;
    }
}

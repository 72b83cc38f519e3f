package dev.bookonce.tests.console;

import dev.bookonce.tests.Needs;
import dev.bookonce.tests.cli.RunningStack;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A turn at the one headless Chromium of this JVM, from the PATH. Nothing is downloaded, and it resolves no name. */
final class Browser implements AutoCloseable {
    /** What is wider than its box, and each word or amount that is split between two lines. */
    private static final String CUT_OR_BROKEN = """
        const faults = [...document.querySelectorAll('html, .scrolls, .card')]
            .filter(box => box.scrollWidth > box.clientWidth).map(box => box.innerText.slice(0, 80));
        const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        for (let text; text = texts.nextNode(); ) {
            for (const word of text.data.matchAll(/\\d[\\d,.]*\\d|[\\p{L}_]+/gu)) {
                const range = new Range();
                range.setStart(text, word.index);
                range.setEnd(text, word.index + word[0].length);
                if (new Set([...range.getClientRects()].map(box => box.top)).size > 1) faults.push(word[0]);
            }
        }
        return faults;
        """;

    private static @Nullable ChromeDriver shared;

    final ChromeDriver driver = chromium();

    private static synchronized ChromeDriver chromium() {
        if (shared == null) {
            shared = start();
            Runtime.getRuntime().addShutdownHook(new Thread(shared::quit));
        }
        return shared;
    }

    private static ChromeDriver start() {
        var options = new ChromeOptions()
                .setBinary(program("chromium", "chromium-browser", "google-chrome"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--hide-scrollbars",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--window-size=1200,900",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("chromedriver"))
                        .usingAnyFreePort()
                        .build(),
                options);
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    String valueOf(String field) {
        return find("[name='" + field + "']").getDomProperty("value");
    }

    String text() {
        return find("main").getText();
    }

    void type(String selector, String text) {
        find(selector).clear();
        find(selector).sendKeys(text);
    }

    /** Does something that leads to another page, and waits for that page. */
    void leaveBy(Runnable action) {
        driver.executeScript("window.left = true");
        action.run();
        RunningStack.await(
                "the next page",
                () -> Boolean.TRUE.equals(
                        driver.executeScript("return !window.left && document.readyState == 'complete'")));
    }

    void back() {
        driver.navigate().back();
    }

    void reload() {
        driver.navigate().refresh();
    }

    /** As a double click does: the form reaches the console twice, and the browser shows the second answer. */
    void sendTwice(String button) {
        CompletableFuture<String> first = send(button, fieldsSentBy(button));
        follow(button);
        first.join();
    }

    String fieldsSentBy(String button) {
        return (String) driver.executeScript(
                "return new URLSearchParams(new FormData(arguments[0].form, arguments[0])).toString()", find(button));
    }

    /** Posts to a button's form from outside the browser, and gives the address that it leads to. */
    CompletableFuture<String> send(String button, String fields) {
        String action = (String) driver.executeScript("return arguments[0].form.getAttribute('action')", find(button));
        var request = HttpRequest.newBuilder(URI.create(driver.getCurrentUrl()).resolve(action))
                .POST(BodyPublishers.ofString(fields));
        return HttpClient.newHttpClient()
                .sendAsync(request.build(), BodyHandlers.discarding())
                .thenApply(reply -> reply.headers().firstValue("Location").orElseThrow());
    }

    void follow(String selector) {
        leaveBy(find(selector)::click);
    }

    /** Saves a picture of the page at the width of a desktop and of a phone, and returns what the phone pushes out of view or breaks. */
    List<?> hiddenOnAPhone(String name) {
        picture(name, 1200);
        picture(name + "-phone", 375);
        Object hidden = driver.executeScript(CUT_OR_BROKEN);
        driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        return (List<?>) hidden;
    }

    private void picture(String name, int width) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        Object png = driver.executeCdpCommand("Page.captureScreenshot", Map.of("captureBeyondViewport", true))
                .get("data");
        try {
            Files.write(
                    Files.createDirectories(Path.of("target/screenshots")).resolve(name + ".png"),
                    Base64.getDecoder().decode((String) png));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Such as a breach of the content security policy, or a file that is missing. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    /** Leaves nothing behind for the next test. */
    @Override
    public void close() {
        driver.get("about:blank");
        driver.executeCdpCommand("Network.clearBrowserCookies", Map.of());
        driver.executeCdpCommand("Network.clearBrowserCache", Map.of());
        driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", ""));
        complaints();
    }

    private static File program(String... names) {
        return Needs.present(
                names[0] + " on the PATH",
                Stream.of(names)
                        .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                                .map(folder -> new File(folder, name)))
                        .filter(File::canExecute)
                        .findFirst());
    }
}

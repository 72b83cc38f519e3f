package dev.bookonce.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import dev.bookonce.support.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An HTTP response of the console. Every one forbids scripts, frames and content from other sites. */
sealed interface Reply {
    Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
            "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
            "X-Frame-Options",
            "DENY",
            "X-Content-Type-Options",
            "nosniff",
            // With no-referrer, our own forms would come with an Origin of null.
            "Referrer-Policy",
            "same-origin",
            "Cache-Control",
            "no-store");

    void send(HttpExchange exchange, Templates templates) throws IOException;

    record Page(int status, String template, Map<String, Object> model) implements Reply {
        @Override
        public void send(HttpExchange exchange, Templates templates) throws IOException {
            write(exchange, status, "text/html; charset=utf-8", templates.render(template, model));
        }

        Page with(int otherStatus) {
            return new Page(otherStatus, template, model);
        }

        /** Adds the page's own address, which its forms return to, and the answer to the form that led here, if any. */
        Page at(URI address, @Nullable Answer answer) {
            Form query = Form.parse(Words.text(address.getRawQuery())).without(Answers.QUERY_KEY);
            Notice notice = answer == null ? null : answer.notice();
            var whole = new HashMap<>(model);
            whole.put("query", query.fields());
            whole.put("here", Words.joined("?", address.getRawPath(), query.encoded()));
            whole.put("drawn", UUID.randomUUID());
            whole.put("typed", answer == null ? Map.of() : answer.typed().fields());
            if (notice instanceof Notice.Refused refused) {
                whole.put("refusal", refused);
                return new Page(status == 200 ? refused.status() : status, template, whole);
            }
            whole.put("notice", notice == null ? "" : notice.text());
            // A page with a notice gets status 202. Chromium caches a 200 for its Back button despite no-store,
            // and would show the notice again.
            return new Page(status == 200 && notice != null ? 202 : status, template, whole);
        }
    }

    /**
     * A download. It is never shown inline, because a browser must not render XML with customers' text as a page of the
     * console.
     */
    record File(String name, Consumer<OutputStream> contents) implements Reply {
        /** The whole file is written before any of it is sent, so that a failure cannot look like a short export. */
        @Override
        public void send(HttpExchange exchange, Templates templates) throws IOException {
            Path whole = Files.createTempFile("bookonce", null);
            try {
                try (OutputStream out = Files.newOutputStream(whole)) {
                    contents.accept(out);
                }
                HEADERS.forEach(exchange.getResponseHeaders()::set);
                exchange.getResponseHeaders().set("Content-Type", "application/octet-stream");
                exchange.getResponseHeaders()
                        .set("Content-Disposition", "attachment; filename=" + URLEncoder.encode(name, UTF_8));
                exchange.sendResponseHeaders(200, Files.size(whole));
                Files.copy(whole, exchange.getResponseBody());
            } finally {
                Files.delete(whole);
            }
        }
    }

    record Text(String type, String text) implements Reply {
        @Override
        public void send(HttpExchange exchange, Templates templates) throws IOException {
            write(exchange, 200, type, text);
        }
    }

    /** The redirect that follows every form, so that reloading the page does not send the form again. */
    record SeeOther(String location) implements Reply {
        @Override
        public void send(HttpExchange exchange, Templates templates) throws IOException {
            exchange.getResponseHeaders().set("Location", location);
            write(exchange, 303, "text/plain", "");
        }
    }

    static Reply text(byte[] body) {
        return new Text("text/plain; charset=utf-8", new String(body, UTF_8));
    }

    static Reply asset(String name, String type) {
        try (InputStream in = Reply.class.getResourceAsStream(name)) {
            return new Text(type, new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(HttpExchange exchange, int status, String type, String text) throws IOException {
        HEADERS.forEach(exchange.getResponseHeaders()::set);
        exchange.getResponseHeaders().set("Content-Type", type);
        byte[] body = exchange.getRequestMethod().equals("HEAD") ? new byte[0] : text.getBytes(UTF_8);
        exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
    }
}

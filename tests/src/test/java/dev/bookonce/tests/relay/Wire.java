package dev.bookonce.tests.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.support.Threads;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.http.HttpHeaders;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** A loopback server that reads HTTP requests and answers with whatever bytes a test likes. */
public final class Wire implements AutoCloseable {
    public record Request(String line, HttpHeaders headers, String body) {}

    public interface Script {
        void answer(Request request, OutputStream out) throws IOException, InterruptedException;
    }

    static final Script SILENT = (request, out) -> new CountDownLatch(1).await();

    private final ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("wire"));
    private final List<Request> requests = new CopyOnWriteArrayList<>();
    private final AtomicInteger connections = new AtomicInteger();

    public Wire(Script script) throws IOException {
        threads.execute(() -> {
            try {
                while (!server.isClosed()) {
                    Socket socket = server.accept();
                    connections.incrementAndGet();
                    threads.execute(() -> serve(socket, script));
                }
            } catch (IOException closed) {
                // The test is over.
            }
        });
    }

    /** @param head the status, and any headers after it */
    static Script replying(String head, String body) {
        return (request, out) -> out.write(
                ("HTTP/1.1 " + head + "\r\nContent-Length: " + body.length() + "\r\n\r\n" + body).getBytes(UTF_8));
    }

    public String url() {
        return "http://127.0.0.1:" + server.getLocalPort();
    }

    List<Request> requests() {
        return List.copyOf(requests);
    }

    int connections() {
        return connections.get();
    }

    @Override
    public void close() throws IOException {
        server.close();
        threads.shutdownNow();
    }

    private void serve(Socket socket, Script script) {
        try (socket) {
            // Otherwise the second write of a reply waits 40 ms for the first to be acknowledged.
            socket.setTcpNoDelay(true);
            InputStream in = socket.getInputStream();
            for (String line = line(in); !line.isEmpty(); line = line(in)) {
                var named = new HashMap<String, List<String>>();
                for (String header = line(in); !header.isEmpty(); header = line(in)) {
                    String[] parts = header.split(":", 2);
                    named.put(parts[0], List.of(parts[1]));
                }
                HttpHeaders headers = HttpHeaders.of(named, (name, value) -> true);
                byte[] body = in.readNBytes(
                        (int) headers.firstValueAsLong("Content-Length").orElse(0));
                var request = new Request(line, headers, new String(body, UTF_8));
                requests.add(request);
                script.answer(request, socket.getOutputStream());
            }
        } catch (IOException | InterruptedException gone) {
            // The client hung up, or the test is over.
        }
    }

    private static String line(InputStream in) throws IOException {
        var line = new StringBuilder();
        for (int next = in.read(); next != -1 && next != '\n'; next = in.read()) {
            line.append((char) next);
        }
        return line.toString().strip();
    }
}

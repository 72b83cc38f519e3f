package dev.bookonce.tests.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bookonce.client.AwsAccount;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** CloudFormation and API Gateway are stubs on loopback. The signature is worked out again here, without the SDK. */
class DeployedStackTest {
    private static final Pattern AUTHORIZATION = Pattern.compile(
            "AWS4-HMAC-SHA256 Credential=ON-CALL/(\\d{8}/eu-west-1/execute-api/aws4_request), SignedHeaders=(.*), Signature=(.*)");

    private final Properties before = (Properties) System.getProperties().clone();
    private final Stub api = Stub.answering(new Stub.Answer(200, """
            {"items": [{"id": "7", "status": "held", "holds": [{"key": "too-large", "actions": []}]}], "holds": [],
             "domain": "acme.myshopify.com", "stranded": [], "name": "a b", "state": "current"}"""));
    private Stub.Answer described = stackWith("ApiUrl", api.url() + "/");
    private final Stub cloudFormation = new Stub(request -> described);

    @BeforeEach
    void signIn(@TempDir Path home) throws IOException {
        Path config = Files.writeString(home.resolve("config"), """
                [profile ops]
                region = eu-west-1
                aws_access_key_id = ON-CALL
                aws_secret_access_key = dummy
                aws_session_token = dummy-session
                """);
        System.setProperty("aws.configFile", config.toString());
        System.setProperty("aws.sharedCredentialsFile", home.resolve("none").toString());
        System.setProperty("aws.endpointUrlCloudFormation", cloudFormation.url().toString());
    }

    @AfterEach
    void stop() {
        System.setProperties(before);
        api.close();
        cloudFormation.close();
    }

    @Test
    void aStackIsFoundByNameAndEveryRequestIsSigned() throws GeneralSecurityException {
        run("resolve", "#10 01+é*~", "--reason", "Zoë agreed", "--shop", "acme").ok();
        run("destination", "resume", "a b", "--shop", "acme").ok();
        run("shop", "remove", "acme").ok();

        assertThat(cloudFormation.seen.get(0).body()).contains("Action=DescribeStacks", "StackName=books");
        assertThat(api.seen).extracting(Stub.Seen::method).containsExactly("GET", "POST", "POST", "DELETE");
        for (Stub.Seen request : api.seen) {
            Matcher claim = AUTHORIZATION.matcher(request.headers().getFirst("Authorization"));
            assertThat(claim.matches()).isTrue();
            assertThat(claim.group(2)).contains("host", "x-amz-security-token");
            assertThat(claim.group(3)).isEqualTo(signature(request, claim.group(1), claim.group(2)));
        }
    }

    @Test
    void whatCannotBeFoundIsNamed() {
        described = stackWith("Other", "x");
        assertThat(run("status").complaint(1)).contains("The stack books has no output ApiUrl");

        described = new Stub.Answer(400, """
                <ErrorResponse><Error><Code>ValidationError</Code><Message>Stack with id books does not exist</Message></Error></ErrorResponse>""");
        assertThat(run("status").complaint(1)).contains("eu-west-1", "books does not exist", "--region");

        assertThat(Run.of(List.of("status", "--stack=books", "--region=eu-west-1", "--profile=nobody"))
                        .complaint(1))
                .contains("no usable AWS credentials");
    }

    /** Finding a stack sends nothing to it. */
    @Test
    void aStackOnPlainHttpOffLoopbackIsRefusedWhenItIsFound() {
        described = stackWith("ApiUrl", "http://127.0.0.1.books.invalid");

        assertThatThrownBy(() -> new AwsAccount("ops", "eu-west-1").stack("books"))
                .hasMessageContaining("plain HTTP is for loopback only");
    }

    private static Run run(String... arguments) {
        return Run.of(
                Stream.concat(Stream.of(arguments), Stream.of("--stack=books", "--profile=ops", "--region=eu-west-1"))
                        .toList());
    }

    private static Stub.Answer stackWith(String output, String value) {
        return new Stub.Answer(200, """
                <DescribeStacksResponse><DescribeStacksResult><Stacks><member><Outputs>
                <member><OutputKey>%s</OutputKey><OutputValue>%s</OutputValue></member>
                </Outputs></member></Stacks></DescribeStacksResult></DescribeStacksResponse>""".formatted(output, value));
    }

    private static String signature(Stub.Seen request, String scope, String signedHeaders)
            throws GeneralSecurityException {
        String query = Stream.of(
                        requireNonNullElse(request.target().getRawQuery(), "").split("&"))
                .map(pair -> pair.replace("*", "%2A").replace("%7E", "~"))
                .sorted()
                .collect(joining("&"));
        String headers = Stream.of(signedHeaders.split(";"))
                .map(name -> name + ":" + request.headers().getFirst(name) + "\n")
                .collect(joining());
        String canonical = String.join(
                "\n",
                request.method(),
                request.target().getRawPath().replace("%", "%25"),
                query,
                headers,
                signedHeaders,
                sha256(request.body()));
        String toSign = String.join(
                "\n", "AWS4-HMAC-SHA256", request.headers().getFirst("X-Amz-Date"), scope, sha256(canonical));
        byte[] key = "AWS4dummy".getBytes(UTF_8);
        for (String part :
                Stream.concat(Stream.of(scope.split("/")), Stream.of(toSign)).toList()) {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key, "HmacSHA256"));
            key = mac.doFinal(part.getBytes(UTF_8));
        }
        return HexFormat.of().formatHex(key);
    }

    private static String sha256(String text) throws GeneralSecurityException {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    }
}

package dev.bookonce.client;

import static java.util.stream.Collectors.toMap;

import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.auth.credentials.ProfileCredentialsProvider;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.http.ContentStreamProvider;
import software.amazon.awssdk.http.SdkHttpMethod;
import software.amazon.awssdk.http.SdkHttpRequest;
import software.amazon.awssdk.http.auth.aws.signer.AwsV4FamilyHttpSigner;
import software.amazon.awssdk.http.auth.aws.signer.AwsV4HttpSigner;
import software.amazon.awssdk.identity.spi.AwsCredentialsIdentity;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.DefaultAwsRegionProviderChain;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.CloudFormationException;
import software.amazon.awssdk.services.cloudformation.model.Output;
import software.amazon.awssdk.services.cloudformation.model.Parameter;
import software.amazon.awssdk.services.cloudformation.model.Stack;

/** The user's own AWS credentials in one region: they find a deployed stack, and sign what is sent to it. */
public final class AwsAccount {
    private static final String API_URL = "ApiUrl";

    private final AwsCredentialsProvider credentials;
    private final Region region;

    /** A null profile or region is looked up as the AWS CLI would look it up. */
    public AwsAccount(@Nullable String profile, @Nullable String region) {
        credentials = profile == null
                ? DefaultCredentialsProvider.builder().build()
                : ProfileCredentialsProvider.create(profile);
        this.region = region == null ? usualRegion(profile) : Region.of(region);
    }

    public Endpoint stack(String name) {
        return at(URI.create(describe(name).output(API_URL)));
    }

    public AwsCredentialsProvider credentials() {
        return credentials;
    }

    public Region region() {
        return region;
    }

    public Endpoint at(URI url) {
        return new Endpoint(url, this::sign);
    }

    public DeployedStack describe(String stack) {
        identity();
        try (var cloudFormation = CloudFormationClient.builder()
                .region(region)
                .credentialsProvider(credentials)
                .overrideConfiguration(settings -> settings.addExecutionInterceptor(new NeverInClear()))
                .build()) {
            Stack found = cloudFormation
                    .describeStacks(request -> request.stackName(stack))
                    .stacks()
                    .get(0);
            return new DeployedStack(
                    stack,
                    String.valueOf(found.stackStatusAsString()),
                    found.lastUpdatedTime(),
                    found.parameters().stream().collect(toMap(Parameter::parameterKey, Parameter::parameterValue)),
                    found.outputs().stream().collect(toMap(Output::outputKey, Output::outputValue)));
        } catch (SdkException e) {
            String cause = e instanceof CloudFormationException refusal
                    ? refusal.awsErrorDetails().errorMessage()
                    : e.getMessage();
            throw new ApiTrouble(
                    "The stack " + stack + " could not be looked up in " + region + " (" + cause
                            + "). Check --stack, --region and --profile.",
                    e);
        }
    }

    private Map<String, String> sign(String method, URI url, byte[] body) {
        SdkHttpRequest request = SdkHttpRequest.builder()
                .method(SdkHttpMethod.fromValue(method))
                .uri(url)
                .build();
        var headers = new HashMap<String, String>();
        AwsV4HttpSigner.create()
                .sign(signing -> signing.identity(identity())
                        .request(request)
                        .payload(ContentStreamProvider.fromByteArray(body))
                        .putProperty(AwsV4FamilyHttpSigner.SERVICE_SIGNING_NAME, "execute-api")
                        .putProperty(AwsV4HttpSigner.REGION_NAME, region.id()))
                .request()
                .forEachHeader((name, values) -> headers.put(name, String.join(",", values)));
        // The HTTP client sets the Host header itself.
        headers.remove("Host");
        return headers;
    }

    /** Credentials are resolved for each request, so that the console still works after a session token expires. */
    private AwsCredentialsIdentity identity() {
        try {
            return credentials.resolveCredentials();
        } catch (RuntimeException e) {
            throw new ApiTrouble(
                    "There are no usable AWS credentials. Sign in with the AWS CLI, or name a profile with --profile.",
                    e);
        }
    }

    private static Region usualRegion(@Nullable String profile) {
        try {
            return DefaultAwsRegionProviderChain.builder()
                    .profileName(profile)
                    .build()
                    .getRegion();
        } catch (SdkException e) {
            throw new ApiTrouble("No AWS region is set. Give --region, or set AWS_REGION.", e);
        }
    }

    /** Refuses plain HTTP to another machine, which the SDK would accept as an endpoint from the environment. */
    private static final class NeverInClear implements ExecutionInterceptor {
        @Override
        public void beforeTransmission(Context.BeforeTransmission context, ExecutionAttributes attributes) {
            Endpoint.safe(context.httpRequest().getUri());
        }
    }
}

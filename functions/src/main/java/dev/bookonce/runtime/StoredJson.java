package dev.bookonce.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.bookonce.contract.json.Json;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;

/**
 * Reads what BookOnce itself wrote: rows, secrets and messages. A field that is unknown, or that is missing and not
 * {@code @Nullable}, is an error, since a renamed field would otherwise silently read as null.
 */
public final class StoredJson {
    private static final JsonMapper STRICT = Json.MAPPER
            .rebuild()
            .annotationIntrospector(new NullsAsDeclared())
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private StoredJson() {}

    /** @param what names the row or the message, for the error */
    public static <T> T read(String json, Class<T> type, Object what) {
        try {
            return requireNonNull(STRICT.readValue(json.getBytes(UTF_8), type), () -> what + " is empty");
        } catch (JacksonException e) {
            // Jackson's own message can quote a value, which may be personal.
            String field = e.getPath().stream()
                    .map(step -> requireNonNullElse(step.getPropertyName(), Integer.toString(step.getIndex())))
                    .collect(joining("."));
            String why = field.isEmpty()
                    ? "it is not a " + type.getSimpleName()
                    : field + " is missing, unknown or malformed";
            throw new IllegalStateException(what + " cannot be read: " + why);
        }
    }

    private static final class NullsAsDeclared extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated member) {
            if (member instanceof AnnotatedParameter parameter
                    && parameter.getDeclaringClass().isRecord()) {
                RecordComponent[] components = parameter.getDeclaringClass().getRecordComponents();
                if (parameter.getOwner().getParameterCount() == components.length
                        && !components[parameter.getIndex()].getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                    return JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL);
                }
            }
            return super.findSetterInfo(config, member);
        }
    }
}

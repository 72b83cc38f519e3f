package dev.bookonce.contract.json;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;

/** Reads a JSON object that a person wrote, and refuses by name whatever is missing, misspelt or of the wrong type. */
public final class Fields {
    private static final int LONGEST_TEXT = 5000;

    private static final ObjectReader STRICT =
            Json.MAPPER.readerFor(JsonNode.class).with(StreamReadFeature.STRICT_DUPLICATE_DETECTION);

    private final JsonNode object;
    private final String path;

    private Fields(JsonNode object, String path, List<String> known) {
        this.object = object;
        this.path = path;
        for (String name : object.propertyNames()) {
            if (!known.contains(name)) {
                throw invalid(
                        name,
                        "is not a known key. The keys here are: "
                                + (known.isEmpty() ? "none" : String.join(", ", known)));
            }
        }
    }

    public static Fields of(JsonNode json, String what, String... known) {
        if (!json.isObject()) {
            throw new InvalidInput(what, "must be a JSON object");
        }
        return new Fields(json, "", List.of(known));
    }

    /** An object whose keys are those of the record. */
    public static Fields of(JsonNode json, String what, Class<? extends Record> shape) {
        return of(json, what, keysOf(shape));
    }

    public static String[] keysOf(Class<? extends Record> shape) {
        return Stream.of(shape.getRecordComponents())
                .map(RecordComponent::getName)
                .toArray(String[]::new);
    }

    public static JsonNode parse(byte[] json, String what) {
        try {
            return STRICT.readTree(json);
        } catch (JacksonException e) {
            throw notJson(what, e);
        }
    }

    /** Every value of a file: its only one, or one on each line. */
    public static List<JsonNode> parseEach(byte[] json, String what) {
        try (JsonParser parser = STRICT.createParser(json)) {
            return STRICT.<JsonNode>readValues(parser).readAll();
        } catch (JacksonException e) {
            throw notJson(what, e);
        }
    }

    public boolean has(String name) {
        return object.has(name);
    }

    /** Whether the key is there, and says null. */
    public boolean isNull(String name) {
        return object.path(name).isNull();
    }

    public Optional<String> text(String name) {
        return value(name).map(value -> textOf(value, name));
    }

    public String requiredText(String name) {
        return text(name).filter(text -> !text.isBlank()).orElseThrow(() -> invalid(name, "is required"));
    }

    public List<String> texts(String name) {
        return list(name).stream().map(value -> textOf(value, name)).toList();
    }

    /** An object whose keys are the user's to choose. A value may be a whole number, as the code of an account often is. */
    public Map<String, String> textsByKey(String name) {
        var texts = new LinkedHashMap<String, String>();
        value(name).ifPresent(map -> {
            if (!map.isObject()) {
                throw invalid(name, "must be a JSON object");
            }
            map.forEachEntry((key, value) -> {
                if (!value.isNull()) {
                    texts.put(key, value.isIntegralNumber() ? value.asString() : textOf(value, name + "." + key));
                }
            });
        });
        return texts;
    }

    public Optional<LocalDate> date(String name) {
        return text(name).map(text -> dateOf(text, name));
    }

    public Map<String, LocalDate> datesByKey(String name) {
        var dates = new LinkedHashMap<String, LocalDate>();
        textsByKey(name).forEach((key, text) -> dates.put(key, dateOf(text, name + "." + key)));
        return dates;
    }

    private LocalDate dateOf(String text, String name) {
        return Timestamps.parseDate(text.strip())
                .orElseThrow(() -> invalid(name, "must be a date, such as 2026-01-31"));
    }

    public Optional<Boolean> flag(String name) {
        return value(name)
                .map(value -> value.booleanValueOpt().orElseThrow(() -> invalid(name, "must be true or false")));
    }

    public Optional<Long> number(String name, long least, long most) {
        return value(name).map(value -> {
            if (!value.isIntegralNumber()
                    || !value.canConvertToLong()
                    || value.longValue() < least
                    || value.longValue() > most) {
                throw invalid(name, "must be a whole number from " + least + " to " + most);
            }
            return value.longValue();
        });
    }

    /** A number, or one in quotes, as the API writes amounts and rates. */
    public Optional<BigDecimal> decimal(String name) {
        return value(name)
                .map(value -> decimalOf(
                        value.isNumber() ? value.decimalValue().toString() : textOf(value, name), path + name));
    }

    public BigDecimal requiredDecimal(String name) {
        return decimal(name).orElseThrow(() -> invalid(name, "is required"));
    }

    /** @param what names the field or the option, for the error */
    public static BigDecimal decimalOf(String text, String what) {
        if (!text.strip().matches("-?\\d{1,12}(\\.\\d{1,18})?(E-\\d)?")) {
            throw new InvalidInput(what, "must be a number, with a point before any decimals, such as 0.92");
        }
        return new BigDecimal(text.strip());
    }

    public Optional<Instant> instant(String name) {
        return text(name)
                .map(text -> Timestamps.parse(text)
                        .orElseThrow(
                                () -> invalid(name, "must be a time with its offset, such as 2026-01-01T00:00:00Z")));
    }

    public <E extends Enum<E>> Optional<E> choice(String name, List<E> choices) {
        return text(name).map(text -> oneOf(choices, text, path + name));
    }

    /** @param what names the field or the parameter, for the error */
    public static <E extends Enum<E>> E oneOf(List<E> choices, String text, String what) {
        return choices.stream()
                .filter(choice -> Json.name(choice).equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> new InvalidInput(
                        what,
                        "must be one of: " + choices.stream().map(Json::name).collect(joining(", "))));
    }

    public Optional<Fields> object(String name, String... known) {
        return value(name).map(value -> nested(value, name, known));
    }

    public List<Fields> objects(String name, String... known) {
        List<JsonNode> values = list(name);
        return IntStream.range(0, values.size())
                .mapToObj(i -> nested(values.get(i), name + "[" + i + "]", known))
                .toList();
    }

    public InvalidInput invalid(String name, String problem) {
        return new InvalidInput(path + name, problem);
    }

    /** Jackson's own message would quote the text, which may be a secret, so only the place is given. */
    private static InvalidInput notJson(String what, JacksonException e) {
        TokenStreamLocation at = e.getLocation();
        String place = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
        return new InvalidInput(what, "is not valid JSON, or repeats a key," + place);
    }

    private Fields nested(JsonNode value, String name, String... known) {
        if (!value.isObject()) {
            throw invalid(name, "must be a JSON object");
        }
        return new Fields(value, path + name + ".", List.of(known));
    }

    private List<JsonNode> list(String name) {
        if (value(name).filter(value -> !value.isArray()).isPresent()) {
            throw invalid(name, "must be a list, in square brackets");
        }
        return object.path(name).valueStream().toList();
    }

    private String textOf(JsonNode value, String name) {
        if (!value.isString() || value.stringValue().length() > LONGEST_TEXT) {
            throw invalid(name, "must be text, in quotes, of at most " + LONGEST_TEXT + " characters");
        }
        return value.stringValue();
    }

    private Optional<JsonNode> value(String name) {
        return object.optional(name).filter(value -> !value.isNull());
    }
}

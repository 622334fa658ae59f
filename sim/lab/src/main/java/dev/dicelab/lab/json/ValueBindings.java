package dev.dicelab.lab.json;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.PropertyName;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import dev.dicelab.core.detail.Plot;
import dev.dicelab.core.dice.odds.Fraction;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.settings.JsonReader;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.SharedTrees;
import dev.dicelab.lab.json.Fields.IfPresent;
import java.io.IOException;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The bindings of what is no record of the lab's: numbers, settings, and the records of the contracts. */
final class ValueBindings {
    private static final Pattern JSON_NUMBER = Pattern.compile("-?(0|[1-9][0-9]{0,14})(\\.[0-9]{1,30})?");

    private ValueBindings() {}

    static JsonMapper.Builder mapper(JsonFactory factory) {
        JsonSetter.Value nullIsAValue = JsonSetter.Value.forValueNulls(Nulls.SET);
        return JsonMapper.builder(factory)
                .addModule(new Jdk8Module())
                .addModule(new SimpleModule()
                        .addSerializer(double.class, new NumberWriter())
                        .addSerializer(Double.class, new NumberWriter())
                        .addDeserializer(double.class, new NumberReader())
                        .addSerializer(Node.class, new NodeWriter())
                        .addDeserializer(Node.class, new NodeReader())
                        .addDeserializer(Node.Mapping.class, new MappingReader()))
                .addMixIn(Metric.class, Legend.class)
                .addMixIn(Plot.class, Chart.class)
                .addMixIn(Told.class, Event.class)
                .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
                .defaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL))
                .withConfigOverride(double.class, override -> override.setSetterInfo(nullIsAValue))
                .withConfigOverride(Fraction.class, override -> override.setSetterInfo(nullIsAValue))
                .withConfigOverride(OptionalLong.class, override -> override.setSetterInfo(nullIsAValue))
                .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS, SerializationFeature.WRAP_EXCEPTIONS)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, DeserializationFeature.ACCEPT_FLOAT_AS_INT);
    }

    /** Results do not keep which measures a metric was made from. */
    @JsonIgnoreProperties({"measure", "per", "amongSome", "limits"})
    interface Legend {
        @JsonProperty("kind")
        Metric.Method method();
    }

    interface Chart {
        @IfPresent
        @Nullable
        String against();
    }

    interface Event {
        @JsonValue
        Map<String, Node> json();
    }

    /** What is undefined is null. */
    private static final class NumberWriter extends JsonSerializer<Double> {
        @Override
        public void serialize(Double value, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeRawValue(Double.isFinite(value) ? Numbers.plain(value, StoredNumbers.DIGITS) : "null");
        }
    }

    private static final class NumberReader extends JsonDeserializer<Double> {
        @Override
        public Double deserialize(JsonParser in, DeserializationContext context) throws IOException {
            return in.currentToken().isNumeric()
                    ? in.getDoubleValue()
                    : (Double) context.handleUnexpectedToken(double.class, in);
        }

        @Override
        public Double getNullValue(DeserializationContext context) {
            return Double.NaN;
        }

        @Override
        public Object getAbsentValue(DeserializationContext context) throws JsonMappingException {
            throw InvalidNullException.from(context, PropertyName.NO_NAME, null);
        }
    }

    /** A plain value becomes a number or a boolean only if that reads back as the same text. */
    private static final class NodeWriter extends JsonSerializer<Node> {
        @Override
        public void serialize(Node node, JsonGenerator out, SerializerProvider provider) throws IOException {
            if (node instanceof Node.Sequence sequence) {
                provider.defaultSerializeValue(sequence.items(), out);
            } else if (node instanceof Node.Mapping mapping) {
                provider.defaultSerializeValue(mapping.entries(), out);
            } else if (!(node instanceof Node.Scalar scalar)) {
                out.writeString("off");
            } else if (!scalar.quoted() && isLiteral(scalar.text())) {
                out.writeRawValue(scalar.text());
            } else {
                out.writeString(scalar.text());
            }
        }

        private static boolean isLiteral(String text) {
            return JSON_NUMBER.matcher(text).matches() || text.equals("true") || text.equals("false");
        }
    }

    static class NodeReader extends JsonDeserializer<Node> {
        @Override
        public Node deserialize(JsonParser in, DeserializationContext context) throws IOException {
            return JsonReader.value(in);
        }

        @Override
        public Node getNullValue(DeserializationContext context) {
            return new Node.Off(false, Origin.of("results"));
        }
    }

    static final class TypedReader extends NodeReader {
        @Override
        public Node deserialize(JsonParser in, DeserializationContext context) throws IOException {
            Node node = super.deserialize(in, context);
            return node instanceof Node.Scalar scalar ? new Node.Scalar(scalar.text(), false, scalar.origin()) : node;
        }
    }

    /** Every cell has its whole prototype, so what those of one file have in common is kept once. */
    private static final class MappingReader extends JsonDeserializer<Node.Mapping> {
        private final SharedTrees shared = new SharedTrees();

        @Override
        public Node.Mapping deserialize(JsonParser in, DeserializationContext context) throws IOException {
            return (Node.Mapping)
                    (in.isExpectedStartObjectToken()
                            ? shared.share(JsonReader.value(in))
                            : context.handleUnexpectedToken(Map.class, in));
        }
    }
}

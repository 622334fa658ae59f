package dev.dicelab.lab.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamReadException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.JsonReader;
import dev.dicelab.core.settings.Origin;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Reads one file into records. What is wrong with it is an error that names the line and the key. */
public final class JsonInput {
    /** For a file whose values are each of the right kind. */
    public static final String MISFIT = "the parts of these results do not fit together; was the file edited?";

    private final String source;
    private final JsonMapper mapper;

    /** The subtypes are what the values of a {@code kind} stand for. */
    public JsonInput(String source, List<NamedType> subtypes) {
        this.source = source;
        mapper = ValueBindings.mapper(JsonReader.FACTORY.copy())
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .registerSubtypes(subtypes.toArray(NamedType[]::new))
                .build();
    }

    /** The caller may have words of its own for a fault, which is given with the path to it. */
    public <T> T read(
            InputStream in, Class<T> type, BiFunction<JsonMappingException, String, Optional<String>> ownWords) {
        try (JsonParser parser = mapper.createParser(in)) {
            if (parser.nextToken() == null) {
                throw Origin.of(source).error("the file is empty");
            }
            return Optional.ofNullable(mapper.readValue(parser, type))
                    .orElseThrow(() -> JsonMappingException.from(parser, "null"));
        } catch (JsonMappingException e) {
            if (e.getCause() instanceof StreamReadException syntax) {
                throw JsonReader.invalid(source, syntax);
            }
            throw ownWords.apply(e, path(e))
                    .map(words -> new InputException(source + ": " + words, e))
                    .orElseGet(() -> fault(e, ""));
        } catch (IOException e) {
            throw JsonReader.invalid(source, e);
        }
    }

    /** For fields that were put aside, since their record was not known when they were read. */
    public <T> T convert(Map<String, TokenBuffer> fields, Class<T> type, String path) {
        try (TokenBuffer object = new TokenBuffer(mapper, false)) {
            mapper.writeValue(object, fields);
            return mapper.readValue(object.asParser(), type);
        } catch (JsonMappingException e) {
            throw fault(e, path);
        } catch (IOException e) {
            throw JsonReader.invalid(source, e);
        }
    }

    private InputException fault(JsonMappingException fault, String within) {
        JsonLocation at = fault.getLocation();
        return new Origin(source, at == null ? 0 : Math.max(0, at.getLineNr()))
                .error(within + path(fault), problem(fault));
    }

    private static String path(JsonMappingException fault) {
        return fault.getPath().stream()
                .map(step -> step.getFieldName() == null ? Integer.toString(step.getIndex()) : step.getFieldName())
                .collect(Collectors.joining("."));
    }

    private static String problem(JsonMappingException fault) {
        if (fault instanceof InvalidNullException) {
            return path(fault).matches(".*\\.\\d+") ? "this item is empty" : "this key is missing";
        }
        return fault instanceof MismatchedInputException
                ? "this is not the kind of value that dicelab writes here"
                : MISFIT;
    }
}

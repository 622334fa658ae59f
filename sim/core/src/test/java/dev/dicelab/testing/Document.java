package dev.dicelab.testing;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** A prototype, policy, charter or study as an editor reads it, by YAML 1.2, for tests that alter one place at a time. */
public record Document(String kind, JsonNode root) {
    public static final ObjectMapper JSON = new ObjectMapper();

    public static List<Document> allIn(String kind, String yaml) {
        List<Document> all = new ArrayList<>();
        new Load(LoadSettings.builder().setSchema(new CoreSchema()).build())
                .loadAllFromString(yaml)
                .forEach(tree -> all.add(new Document(kind, JSON.valueToTree(tree))));
        return all;
    }

    /** Every value, the whole included. */
    public List<JsonPointer> places() {
        List<JsonPointer> places = new ArrayList<>(List.of(JsonPointer.empty()));
        for (int i = 0; i < places.size(); i++) {
            JsonPointer place = places.get(i);
            JsonNode value = root.at(place);
            value.fieldNames().forEachRemaining(key -> places.add(place.appendProperty(key)));
            IntStream.range(0, value.isArray() ? value.size() : 0).forEach(item -> places.add(place.appendIndex(item)));
        }
        return places;
    }

    public Document with(JsonPointer place, Object value) {
        JsonNode copy = root.deepCopy();
        JsonNode given = JSON.valueToTree(value);
        if (copy.at(place.head()) instanceof ArrayNode list) {
            list.set(place.last().getMatchingIndex(), given);
        } else {
            ((ObjectNode) copy.at(place.head())).set(place.last().getMatchingProperty(), given);
        }
        return new Document(kind, copy);
    }

    public Document renamed(JsonPointer place, String key) {
        Document copy = with(place.head().appendProperty(key), root.at(place));
        ((ObjectNode) copy.root.at(place.head())).remove(place.last().getMatchingProperty());
        return copy;
    }
}

package dev.dicelab.cli;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.experiment.SharedOptions;
import dev.dicelab.lab.experiment.check.Check;
import dev.dicelab.lab.study.StudyFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** A prototype, policy, charter or study as an editor reads it, by YAML 1.2, for tests that alter one place at a time. */
record Document(String kind, JsonNode root) {
    static final ObjectMapper JSON = new ObjectMapper();
    static final List<String> KINDS = List.of("prototype", "policy", "charter", "study");

    static final CellFactory FACTORY = CellFactory.discover();
    static final SharedOptions NO_OPTIONS =
            new SharedOptions(List.of(), null, List.of(), null, OptionalLong.empty(), OptionalDouble.empty());

    static List<Document> allIn(String kind, String yaml) {
        List<Document> all = new ArrayList<>();
        new Load(LoadSettings.builder().setSchema(new CoreSchema()).build())
                .loadAllFromString(yaml)
                .forEach(tree -> all.add(new Document(kind, JSON.valueToTree(tree))));
        return all;
    }

    /** Those that have, between them, every map that their kind can have. */
    static List<Document> withEveryKey(String kind) throws IOException {
        return allIn(kind, Files.readString(Path.of("src/test/resources/every-key", kind + ".yaml")));
    }

    /** Every value, the whole included. */
    List<JsonPointer> places() {
        List<JsonPointer> places = new ArrayList<>(List.of(JsonPointer.empty()));
        for (int i = 0; i < places.size(); i++) {
            JsonPointer place = places.get(i);
            JsonNode value = root.at(place);
            value.fieldNames().forEachRemaining(key -> places.add(place.appendProperty(key)));
            IntStream.range(0, value.isArray() ? value.size() : 0).forEach(item -> places.add(place.appendIndex(item)));
        }
        return places;
    }

    Document with(JsonPointer place, Object value) {
        JsonNode copy = root.deepCopy();
        JsonNode given = JSON.valueToTree(value);
        if (copy.at(place.head()) instanceof ArrayNode list) {
            list.set(place.last().getMatchingIndex(), given);
        } else {
            ((ObjectNode) copy.at(place.head())).set(place.last().getMatchingProperty(), given);
        }
        return new Document(kind, copy);
    }

    Document renamed(JsonPointer place, String key) {
        Document copy = with(place.head().appendProperty(key), root.at(place));
        ((ObjectNode) copy.root.at(place.head())).remove(place.last().getMatchingProperty());
        return copy;
    }

    /** The lines of the error that reading it gives; none if it is valid. Nothing is played. */
    List<String> errors() {
        return errors(kind, root.toString());
    }

    /** The same for a file that is written out in braces. */
    static List<String> errors(String kind, String text) {
        Reference file = Reference.typed("test", text);
        try {
            switch (kind) {
                case "prototype" -> FACTORY.load(file, List.of());
                case "policy" -> FACTORY.cell(new Recipe(Reference.typed("test", "pig"), file, null, List.of(), ""));
                case "charter" -> {
                    Check unused = Check.of(FACTORY, "", List.of(Reference.typed("test", "v26")), file, NO_OPTIONS);
                }
                default -> StudyFile.read(FACTORY, file, NO_OPTIONS, false);
            }
            return List.of();
        } catch (InputException e) {
            return e.getMessage().lines().toList();
        }
    }
}

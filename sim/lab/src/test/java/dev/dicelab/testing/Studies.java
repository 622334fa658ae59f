package dev.dicelab.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.YamlReader;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Extensions;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.experiment.SharedOptions;
import dev.dicelab.lab.json.Json;
import dev.dicelab.lab.replay.Replay;
import dev.dicelab.lab.results.KindResult.Answer;
import dev.dicelab.lab.results.ReplayResult;
import dev.dicelab.lab.results.Results;
import dev.dicelab.lab.run.Monitor;
import dev.dicelab.lab.run.Runner;
import dev.dicelab.lab.study.Study;
import dev.dicelab.lab.study.StudyFile;
import dev.dicelab.lab.study.StudyRun;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;

/**
 * Plays experiments on the games and policies of the class path. An experiment is given by its keys in a study, such as
 * {@code "run: v26, games: 200, set: {enemy.hp: 70}"}.
 */
public final class Studies {
    /** Trained players are kept here, so that tests which need the same one train it once. */
    private static final Path PLAYERS = Path.of("target/cache/players");

    private static final ObjectMapper JSON = new ObjectMapper();

    private Studies() {}

    public static CellFactory factory() {
        return CellFactory.discover(Extensions.NONE, PLAYERS);
    }

    /** A built-in, a path, or a file's content in braces. */
    public static Reference named(Object file) {
        return Reference.typed("test", file.toString());
    }

    public static SharedOptions options(String keys) {
        return SharedOptions.in(new Setting("", YamlReader.value("{" + keys + "}", "test", "")), Path.of(""));
    }

    /** The keys override those of the file. */
    public static Study study(Object file, String keys) {
        return StudyFile.read(factory(), named(file), options(keys), true);
    }

    public static Study study(String keys) {
        return study("{experiments: [{" + keys + "}]}", "");
    }

    public static Results play(Study study) {
        return play(study, 2);
    }

    public static Results play(Study study, int threads) {
        return play(study, threads, Monitor.SILENT);
    }

    public static Results play(Study study, int threads, Monitor monitor) {
        try (Runner runner = new Runner(threads, monitor)) {
            return new StudyRun(study, runner).play();
        }
    }

    public static Results play(String keys) {
        return play(study(keys));
    }

    public static Answer answer(Results results) {
        return results.experiments().get(0).kindResult().answer();
    }

    /** The JSON of an experiment that must not answer no. */
    public static JsonNode experiment(String keys) {
        Results results = play(keys);
        assertThat(answer(results)).as(keys).isEqualTo(Answer.YES);
        return json(results).at("/experiments/0");
    }

    /** Those of the first cell. No details are gathered, so large samples are quicker. */
    public static JsonNode metrics(String keys) {
        Study study = StudyFile.read(factory(), named("{experiments: [{" + keys + "}]}"), options(""), false);
        return json(play(study)).at("/experiments/0/cells/0/metrics");
    }

    public static String warnings(String keys) {
        return String.join("\n", play(keys).warnings());
    }

    /** The message of the bad input that an experiment must meet, when it is read or played. */
    public static String refusal(String keys) {
        return refusal(() -> play(keys));
    }

    public static String refusal(Executable work) {
        return assertThrows(InputException.class, work).getMessage();
    }

    /** Each change is a {@code PATH=VALUE}. */
    public static Cell cell(Object prototype, Object policy, String... changes) {
        return factory()
                .cell(new Recipe(
                        named(prototype),
                        named(policy),
                        null,
                        Stream.of(changes)
                                .map(change -> Change.parse("--set", change))
                                .toList(),
                        ""));
    }

    /** A prototype with all that it extends merged in. */
    public static Node.Mapping resolved(Object prototype, String... changes) {
        return Trees.pruned(cell(prototype, "random", changes).prototype().content());
    }

    /** The keys are those that experiments share, such as {@code policy} and {@code seed}. */
    public static ReplayResult replay(Object prototype, int game, String keys) {
        return Replay.of(factory(), options(keys).request("", List.of(named(prototype))), game, null);
    }

    public static JsonNode json(Results results) {
        return json(Json.text(results.envelope()));
    }

    public static JsonNode json(Node tree) {
        return json(Json.line(tree));
    }

    public static JsonNode json(String text) {
        try {
            return JSON.readTree(text);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rows of one table of a cell's details. */
    public static List<JsonNode> rows(JsonNode cell, String table) {
        return cell.at("/details/tables")
                .valueStream()
                .filter(each -> each.get("name").asText().equals(table))
                .flatMap(each -> each.get("rows").valueStream())
                .toList();
    }

    public static List<String> texts(JsonNode array, String pointer) {
        return array.valueStream().map(item -> item.at(pointer).asText()).toList();
    }
}

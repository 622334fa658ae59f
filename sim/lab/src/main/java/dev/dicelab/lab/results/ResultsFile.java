package dev.dicelab.lab.results;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.json.Fields.UnlessEmpty;
import dev.dicelab.lab.json.JsonInput;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A {@code results.json}, read back. */
public final class ResultsFile {
    private static final String FINDINGS = "findings";

    private final JsonInput json;
    private final Map<String, Class<? extends KindResult>> kinds;
    private final Envelope envelope;

    /** An experiment before its comparisons have found their cells, and its kind has read its own fields. */
    record Unlinked(
            String kind,
            String title,
            String seed,
            @JsonAnySetter @UnlessEmpty Map<String, TokenBuffer> own,
            @UnlessEmpty List<Habit> habits,
            List<CellResult> cells,
            List<Comparison.ById> comparisons,
            List<String> warnings) {}

    record Opinions(@UnlessEmpty List<Finding> findings) {}

    /** The kinds are those of the experiments that it may hold, each with the record of its own fields. */
    public ResultsFile(InputStream in, String source, Map<String, Class<? extends KindResult>> kinds) {
        this.kinds = kinds;
        List<NamedType> types = new ArrayList<>();
        kinds.keySet().forEach(kind -> types.add(new NamedType(Unlinked.class, kind)));
        types.add(new NamedType(OddsResult.class, OddsResult.KIND));
        String drawable = "a report is drawn from the results of "
                + Words.list(types.stream().map(NamedType::getName).toList(), "or");
        json = new JsonInput(source, types);
        envelope = json.read(in, Envelope.class, (fault, path) -> {
            if (fault.getCause() instanceof InputException refusal) {
                return Optional.ofNullable(refusal.getMessage());
            }
            if (path.matches("|format|version|experiments")) {
                return Optional.of("these are not dicelab's results; name the results.json that --out wrote");
            }
            return Optional.of(drawable)
                    .filter(words -> fault instanceof InvalidTypeIdException && path.matches("experiments.\\d+"));
        });
        if (envelope.partial() != null) {
            throw new InputException(source
                    + ": these are the partial results of an interrupted command; run it to its end for a report");
        }
        if (envelope.experiments().isEmpty()
                || (odds().isEmpty() && !envelope.experiments().stream().allMatch(Unlinked.class::isInstance))) {
            throw new InputException(source + ": " + drawable);
        }
    }

    public String version() {
        return envelope.version();
    }

    public String command() {
        return Optional.ofNullable(envelope.command()).orElseThrow();
    }

    public Optional<OddsResult> odds() {
        List<?> all = envelope.experiments();
        return all.size() == 1 && all.get(0) instanceof OddsResult odds ? Optional.of(odds) : Optional.empty();
    }

    /** For a file that holds no odds. */
    public Results results() {
        return new Results(
                version(),
                Optional.ofNullable(envelope.title()).orElseThrow(),
                command(),
                envelope.band(),
                IntStream.range(0, envelope.experiments().size())
                        .mapToObj(this::linked)
                        .toList());
    }

    private ExperimentResult linked(int index) {
        Unlinked read = (Unlinked) envelope.experiments().get(index);
        Map<String, CellResult> byId = new HashMap<>();
        read.cells.forEach(cell -> byId.put(cell.id(), cell));
        Class<? extends KindResult> kind = requireNonNull(kinds.get(read.kind));
        String path = "experiments." + index + ".";
        Map<String, TokenBuffer> own = new LinkedHashMap<>(read.own);
        Map<String, TokenBuffer> opinions = new HashMap<>();
        // A kind may have findings of its own, in place of those of a second opinion.
        if (Stream.of(kind.getRecordComponents())
                .noneMatch(field -> field.getName().equals(FINDINGS))) {
            Optional.ofNullable(own.remove(FINDINGS)).ifPresent(findings -> opinions.put(FINDINGS, findings));
        }
        return new ExperimentResult(
                read.kind,
                read.title,
                read.seed,
                json.convert(own, kind, path),
                json.convert(opinions, Opinions.class, path).findings(),
                read.habits,
                read.cells,
                read.comparisons.stream()
                        .map(comparison -> comparison.among(
                                id -> Optional.ofNullable(byId.get(id)).orElseThrow()))
                        .toList(),
                read.warnings);
    }
}

package dev.dicelab.lab.experiment;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Faults;
import dev.dicelab.lab.cell.Names;
import dev.dicelab.lab.cell.Workshop;
import dev.dicelab.lab.charter.Charter;
import dev.dicelab.lab.charter.Docket;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.run.Runner;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code check}: a verdict on every clause of a charter, for each prototype. */
public final class Check implements Experiment {
    private final Request request;
    private final Docket docket;
    private final long budget;

    /** The options' number of games is the budget. One that only caps a precision is not. */
    public Check(Workshop workshop, String title, List<Reference> prototypes, Reference file, SharedOptions options) {
        this(Faults.<Check>gather(faults ->
                new Check(workshop, title, prototypes, Charter.read(workshop.catalog(), file, faults), options)));
    }

    private Check(Check read) {
        request = read.request;
        docket = read.docket;
        budget = read.budget;
    }

    private Check(Workshop workshop, String title, List<Reference> prototypes, Charter charter, SharedOptions options) {
        if (options.policies().size() > 1) {
            throw options.policies().get(1).error("check takes one policy; a clause can name its own");
        }
        SharedOptions own = new SharedOptions(
                Stream.ofNullable(charter.policy()).toList(),
                null,
                List.of(),
                null,
                OptionalLong.empty(),
                OptionalDouble.empty());
        request = options.over(own).request(title.isEmpty() ? charter.name() : title, prototypes);
        budget = options.precision().isPresent()
                ? charter.budget()
                : options.games().orElse(charter.budget());
        docket = new Docket(
                workshop,
                charter,
                prototypes.stream()
                        .map(prototype -> request.recipes(workshop, prototype, Request.DEFAULT_POLICY)
                                .get(0))
                        .toList());
    }

    /** Its clauses play ranges that overlap, so it gives no rows of games. */
    @Override
    public List<String> measures() {
        return List.of();
    }

    @Override
    public ExperimentResult run(Runner runner) {
        Docket.Settlement settled = docket.settle(runner, request.seed(), budget);
        Names names = Names.of(settled.cells());
        List<CellResult> cells = IntStream.range(0, settled.cells().size())
                .mapToObj(i -> Trial.result(
                        settled.cells().get(i), names, i, settled.tallies().get(i), null))
                .toList();
        Set<String> warnings = new LinkedHashSet<>(settled.warnings());
        // Those of a prototype that a clause only compares with.
        settled.cells().stream()
                .filter(cell -> !request.prototypes().contains(cell.prototype().reference()))
                .forEach(cell -> warnings.addAll(cell.warnings()));
        return new ExperimentResult(
                "check", request.title(), request.seed(), cells, List.of(), List.copyOf(warnings), settled.findings());
    }
}

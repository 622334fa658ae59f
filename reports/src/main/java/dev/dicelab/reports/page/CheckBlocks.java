package dev.dicelab.reports.page;

import dev.dicelab.core.probe.Probed;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Findings;
import dev.dicelab.lab.results.Ruling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays out a check: the sum of it, the verdicts, the audit, and then the evidence, the worst first. */
final class CheckBlocks {
    private static final List<Ruling.Call> WORST_FIRST =
            List.of(Ruling.Call.FAIL, Ruling.Call.UNDECIDED, Ruling.Call.WAIVED, Ruling.Call.PASS);

    private CheckBlocks() {}

    static List<Block> of(ExperimentResult experiment, Findings.OfCheck check) {
        List<Ruling> rulings = check.rulings();
        List<String> prototypes =
                rulings.stream().map(Ruling::prototype).distinct().toList();
        boolean several = prototypes.size() > 1;
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Note((several ? prototypes.size() + " prototypes" : prototypes.get(0)) + ", seed "
                + experiment.seed() + ", up to "
                + Numbers.grouped(check.budget())
                + " games a clause. The chance that luck makes any verdict on a sampled figure wrong is at most "
                + Numbers.plain(check.errorRate() * 100, 6)
                + "%. Brackets hold the intervals that this takes, which are wider than 95% ones."));
        experiment.warnings().forEach(warning -> blocks.add(new Block.Warning(warning)));
        blocks.add(new Block.Answer(sum(check)));
        if (several) {
            blocks.add(new GridBuilder<>("", prototypes)
                    .words("Prototype", name -> name)
                    .verdicts("Verdict", name -> word(worst(about(name, rulings))))
                    .numbers(
                            "Passed",
                            name -> ids(about(name, rulings), Ruling.Call.PASS).size() + " of "
                                    + about(name, rulings).size())
                    .words("The rest", name -> exceptions(about(name, rulings)))
                    .build());
            blocks.add(new Block.Fold("Every verdict", List.of(verdicts(prototypes, rulings)), true));
        }
        blocks.addAll(BandBlocks.clauses(experiment, rulings));
        audit(rulings).ifPresent(blocks::add);

        List<Ruling> shown = rulings.stream()
                .filter(ruling -> !several || ruling.call() != Ruling.Call.PASS || ruling.hasIdleWaiver())
                .sorted(Comparator.comparing(ruling -> WORST_FIRST.indexOf(ruling.call())))
                .toList();
        blocks.addAll(evidence(shown, several));
        if (!check.unchecked().isEmpty()) {
            blocks.add(new Block.Note(
                    "For other prototypes, and so not checked: " + Words.list(check.unchecked(), "and") + "."));
        }
        if (several) {
            prototypes.forEach(name ->
                    blocks.add(new Block.Fold("All clauses for " + name, evidence(about(name, rulings), false))));
        }
        List<Map.Entry<String, String>> described = check.clauses().entrySet().stream()
                .filter(clause -> !clause.getValue().isEmpty())
                .toList();
        if (!described.isEmpty()) {
            blocks.add(new Block.Fold(
                    "What the clauses say",
                    List.of(new GridBuilder<>("", described)
                            .words("Clause", Map.Entry::getKey)
                            .words("Description", Map.Entry::getValue)
                            .build())));
        }
        return blocks;
    }

    private static Block verdicts(List<String> prototypes, List<Ruling> rulings) {
        GridBuilder<String> grid = new GridBuilder<>(
                        "", rulings.stream().map(Ruling::clause).distinct().toList())
                .words("Clause", clause -> clause);
        for (String prototype : prototypes) {
            Map<String, String> calls = about(prototype, rulings).stream()
                    .collect(Collectors.toMap(Ruling::clause, ruling -> word(ruling.call())));
            grid.verdicts(prototype, clause -> calls.getOrDefault(clause, ""));
        }
        return grid.build();
    }

    private static List<Ruling> about(String prototype, List<Ruling> rulings) {
        return rulings.stream()
                .filter(ruling -> ruling.prototype().equals(prototype))
                .toList();
    }

    private static List<String> ids(List<Ruling> rulings, Ruling.Call call) {
        return rulings.stream()
                .filter(ruling -> ruling.call() == call)
                .map(Ruling::clause)
                .toList();
    }

    private static Ruling.Call worst(List<Ruling> rulings) {
        return rulings.stream()
                .map(Ruling::call)
                .min(Comparator.comparing(WORST_FIRST::indexOf))
                .orElseThrow();
    }

    /** What stops a build stands out. */
    static String word(Ruling.Call call) {
        return call == Ruling.Call.FAIL || call == Ruling.Call.UNDECIDED ? call.name() : Setting.word(call);
    }

    private static String past(Ruling.Call call) {
        return call == Ruling.Call.PASS ? "passed" : call == Ruling.Call.FAIL ? "failed" : Setting.word(call);
    }

    private static String sum(Findings.OfCheck check) {
        List<String> counts = WORST_FIRST.stream()
                .filter(check::has)
                .map(call -> ids(check.rulings(), call).size() + " " + past(call))
                .toList();
        String answer = check.has(Ruling.Call.FAIL)
                ? "The charter is not met"
                : check.has(Ruling.Call.UNDECIDED)
                        ? "It is not known whether the charter is met"
                        : check.has(Ruling.Call.WAIVED)
                                ? "The charter is met, but for its waivers"
                                : "The charter is met";
        return answer + ": " + Words.list(counts, "and") + ".";
    }

    private static String exceptions(List<Ruling> rulings) {
        return WORST_FIRST.stream()
                .filter(call -> call != Ruling.Call.PASS && !ids(rulings, call).isEmpty())
                .map(call -> past(call) + " " + String.join(", ", ids(rulings, call)))
                .collect(Collectors.joining("; "));
    }

    private static Optional<Block> audit(List<Ruling> rulings) {
        List<Ruling> rows = rulings.stream()
                .filter(ruling -> !ruling.evidence().audit().isEmpty())
                .toList();
        List<String> headings = rows.stream()
                .flatMap(row -> row.evidence().audit().stream())
                .map(Probed.Trait::label)
                .distinct()
                .toList();
        if (headings.size() < 2) {
            return Optional.empty();
        }
        GridBuilder<Ruling> grid = new GridBuilder<>("Audit", rows).words("Prototype", Ruling::prototype);
        headings.forEach(heading -> grid.words(
                heading,
                row -> row.evidence().audit().stream()
                        .filter(trait -> trait.label().equals(heading))
                        .map(trait -> words(trait.value()))
                        .findFirst()
                        .orElse("n/a")));
        return Optional.of(grid.build());
    }

    private static String words(Node value) {
        if (value instanceof Node.Scalar scalar) {
            return scalar.quoted()
                    ? scalar.text()
                    : scalar.text().replace("true", "yes").replace("false", "no");
        }
        return Trees.children(value).values().stream().map(CheckBlocks::words).collect(Collectors.joining(", "));
    }

    private static List<Block> evidence(List<Ruling> rulings, boolean named) {
        if (rulings.isEmpty()) {
            return List.of();
        }
        GridBuilder<Ruling> grid = new GridBuilder<>("", rulings);
        if (named) {
            grid.words("Prototype", Ruling::prototype);
        }
        List<Block> blocks = new ArrayList<>(List.of(grid.words("Clause", Ruling::clause)
                .endOfKey()
                .verdicts("Verdict", ruling -> word(ruling.call()))
                .words("Evidence", Ruling::account)
                .build()));
        blocks.addAll(commands("To see the games named", "replay", rulings.stream()));
        blocks.addAll(commands(
                "To look for a change that mends a band",
                "tune",
                rulings.stream().filter(ruling -> ruling.call() == Ruling.Call.FAIL)));
        return blocks;
    }

    private static List<Block> commands(String caption, String name, Stream<Ruling> rulings) {
        String lines = rulings.flatMap(
                        ruling -> Stream.ofNullable(ruling.evidence().commands().get(name)))
                .distinct()
                .collect(Collectors.joining("\n"));
        return lines.isEmpty() ? List.of() : List.of(new Block.Code(caption, lines));
    }
}

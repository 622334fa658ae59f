package dev.dicelab.reports.kinds;

import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.experiment.check.CheckResult;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Ruling;
import dev.dicelab.lab.results.Ruling.Call;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.reports.changes.FigureChangeBlocks;
import dev.dicelab.reports.changes.Matching;
import dev.dicelab.reports.csv.Csv;
import dev.dicelab.reports.layout.BandBlocks;
import dev.dicelab.reports.layout.ExperimentLayout;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.GridBuilder;
import dev.dicelab.reports.page.ItemTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out a check: the sum of it, the verdicts, the audit, and then the evidence, the worst first. */
public record CheckLayout(ExperimentResult experiment, CheckResult check) implements ExperimentLayout {
    public static final String VERDICTS = "verdicts.csv";
    static final Kind<CheckResult> KIND = new Kind<>("check", CheckResult.class, CheckLayout::new, List.of(VERDICTS));

    private static final List<Call> WORST_FIRST = List.of(Call.FAIL, Call.UNDECIDED, Call.WAIVED, Call.PASS);

    @Override
    public List<Block> blocks(@Nullable WinBand band) {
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
        blocks.add(new Block.Answer(sum()));
        ItemTable<Ruling> table = new ItemTable<>(rulings);
        Map<String, List<Ruling>> byPrototype = several ? table.groups(Ruling::prototype) : Map.of();
        if (several) {
            blocks.add(new GridBuilder<>("", List.copyOf(byPrototype.values()))
                    .words("Prototype", own -> own.get(0).prototype())
                    .verdicts("Verdict", own -> word(worst(own)))
                    .numbers("Passed", own -> ids(own, Call.PASS).size() + " of " + own.size())
                    .words("The rest", CheckLayout::exceptions)
                    .build());
            blocks.add(new Block.Fold("Every verdict", List.of(verdicts(prototypes, table)), true));
        }
        blocks.addAll(BandBlocks.clauses(experiment, rulings));
        audit(rulings).ifPresent(blocks::add);

        List<Ruling> shown = rulings.stream()
                .filter(ruling -> !several || ruling.call() != Call.PASS || ruling.hasIdleWaiver())
                .sorted(Comparator.comparing(ruling -> WORST_FIRST.indexOf(ruling.call())))
                .toList();
        blocks.addAll(evidence(shown, several));
        List<String> unchecked = check.clauses().stream()
                .filter(clause -> !clause.checked())
                .map(Ruling.Clause::id)
                .toList();
        if (!unchecked.isEmpty()) {
            blocks.add(
                    new Block.Note("For other prototypes, and so not checked: " + Words.list(unchecked, "and") + "."));
        }
        byPrototype.forEach((name, own) -> blocks.add(new Block.Fold("All clauses for " + name, evidence(own, false))));
        List<Ruling.Clause> described = check.clauses().stream()
                .filter(clause -> !clause.description().isEmpty())
                .toList();
        if (!described.isEmpty()) {
            blocks.add(new Block.Fold(
                    "What the clauses say",
                    List.of(new GridBuilder<>("", described)
                            .words("Clause", Ruling.Clause::id)
                            .words("Description", Ruling.Clause::description)
                            .build())));
        }
        return blocks;
    }

    private Block verdicts(List<String> prototypes, ItemTable<Ruling> table) {
        BiFunction<String, String, Optional<Ruling>> ruled = table.pivot(Ruling::clause, Ruling::prototype);
        GridBuilder<String> grid = new GridBuilder<>(
                        "",
                        check.rulings().stream().map(Ruling::clause).distinct().toList())
                .words("Clause", clause -> clause);
        for (String prototype : prototypes) {
            grid.verdicts(
                    prototype,
                    clause -> ruled.apply(clause, prototype)
                            .map(ruling -> word(ruling.call()))
                            .orElse(""));
        }
        return grid.build();
    }

    private static List<String> ids(List<Ruling> rulings, Call call) {
        return rulings.stream()
                .filter(ruling -> ruling.call() == call)
                .map(Ruling::clause)
                .toList();
    }

    private static Call worst(List<Ruling> rulings) {
        return rulings.stream()
                .map(Ruling::call)
                .min(Comparator.comparing(WORST_FIRST::indexOf))
                .orElseThrow();
    }

    /** What stops a build stands out. */
    private static String word(Call call) {
        return call == Call.FAIL || call == Call.UNDECIDED ? call.name() : Setting.word(call);
    }

    private static String past(Call call) {
        return call == Call.PASS ? "passed" : call == Call.FAIL ? "failed" : Setting.word(call);
    }

    private String sum() {
        List<String> counts = WORST_FIRST.stream()
                .filter(check::has)
                .map(call -> ids(check.rulings(), call).size() + " " + past(call))
                .toList();
        String answer = check.has(Call.FAIL)
                ? "The charter is not met"
                : check.has(Call.UNDECIDED)
                        ? "It is not known whether the charter is met"
                        : check.has(Call.WAIVED) ? "The charter is met, but for its waivers" : "The charter is met";
        return answer + ": " + Words.list(counts, "and") + ".";
    }

    private static String exceptions(List<Ruling> rulings) {
        return WORST_FIRST.stream()
                .filter(call -> call != Call.PASS && !ids(rulings, call).isEmpty())
                .map(call -> past(call) + " " + String.join(", ", ids(rulings, call)))
                .collect(Collectors.joining("; "));
    }

    private static Optional<Block> audit(List<Ruling> rulings) {
        List<Ruling> rows = rulings.stream()
                .filter(ruling -> !ruling.evidence().audit().isEmpty())
                .toList();
        List<String> headings = rows.stream()
                .flatMap(row -> row.evidence().auditLabels().values().stream())
                .distinct()
                .toList();
        if (headings.size() < 2) {
            return Optional.empty();
        }
        GridBuilder<Ruling> grid = new GridBuilder<>("Audit", rows).words("Prototype", Ruling::prototype);
        headings.forEach(heading -> grid.words(
                heading,
                row -> row.evidence().audit().entrySet().stream()
                        .filter(trait ->
                                heading.equals(row.evidence().auditLabels().get(trait.getKey())))
                        .map(trait -> words(trait.getValue()))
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
        return Trees.children(value).values().stream().map(CheckLayout::words).collect(Collectors.joining(", "));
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
        blocks.addAll(commands("To see the games named", Ruling.Grounds::replay, rulings.stream()));
        blocks.addAll(commands(
                "To look for a change that mends a band",
                Ruling.Grounds::tune,
                rulings.stream().filter(ruling -> ruling.call() == Call.FAIL)));
        return blocks;
    }

    private static List<Block> commands(
            String caption, Function<Ruling.Grounds, @Nullable String> command, Stream<Ruling> rulings) {
        String lines = rulings.flatMap(ruling -> Stream.ofNullable(command.apply(ruling.evidence())))
                .distinct()
                .collect(Collectors.joining("\n"));
        return lines.isEmpty() ? List.of() : List.of(new Block.Code(caption, lines));
    }

    @Override
    public String games() {
        return "up to " + Numbers.grouped(check.budget()) + " a clause";
    }

    @Override
    public void addRows(Function<String, Csv> row) {
        check.rulings()
                .forEach(ruling -> row.apply(VERDICTS)
                        .text("prototype", ruling.prototype())
                        .text("clause", ruling.clause())
                        .text("check", ruling.check())
                        .word("verdict", ruling.call())
                        .text("evidence", ruling.account())
                        .text("command", String.join("", ruling.evidence().commands())));
    }

    /** No figure is compared: its cells stop early, which their intervals do not allow for. */
    @Override
    public Changes since(ExperimentResult earlier) {
        return new Changes(verdictChanges((CheckResult) earlier.kindResult(), check), new FigureChangeBlocks());
    }

    private static List<Block> verdictChanges(CheckResult before, CheckResult after) {
        boolean several = prototypes(before) > 1 || prototypes(after) > 1;
        Function<Ruling, String> name = ruling -> (several ? ruling.prototype() + ", " : "") + ruling.clause();
        Matching<Ruling> rulings = Matching.of(before.rulings(), after.rulings(), name::apply);
        List<Block> blocks = new ArrayList<>(
                rulings.unmatched("Clauses", ruling -> name.apply(ruling) + " (" + Setting.word(ruling.call()) + ")"));
        List<Matching.Pair<Ruling>> others = new ArrayList<>();
        for (Matching.Pair<Ruling> pair : rulings.pairs()) {
            if (pair.before().call() != pair.after().call()) {
                blocks.add(new Block.Answer(name.apply(pair.after()) + ": "
                        + word(pair.before().call()) + " -> "
                        + word(pair.after().call()) + "."));
            }
            if (!pair.before().account().equals(pair.after().account())) {
                others.add(pair);
            }
        }
        if (!others.isEmpty()) {
            if (blocks.isEmpty()) {
                blocks.add(new Block.Answer("No verdict changed."));
            }
            blocks.addAll(FigureChangeBlocks.capped(
                    others,
                    others.subList(0, Math.min(FigureChangeBlocks.MOST_ROWS, others.size())),
                    rows -> new GridBuilder<>("Evidence that differs; a check does not judge whether by luck", rows)
                            .words("Clause", pair -> name.apply(pair.after()))
                            .words("Before", pair -> pair.before().account())
                            .words("Now", pair -> pair.after().account())
                            .build()));
        }
        return blocks;
    }

    private static long prototypes(CheckResult check) {
        return check.rulings().stream().map(Ruling::prototype).distinct().count();
    }
}

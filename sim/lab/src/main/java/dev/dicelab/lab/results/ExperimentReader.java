package dev.dicelab.lab.results;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.probe.Probed;
import dev.dicelab.core.solve.Solution;
import dev.dicelab.core.solve.Solvable;
import dev.dicelab.lab.stats.Difference;
import dev.dicelab.lab.stats.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads one experiment as {@link ResultsJson} writes it. */
final class ExperimentReader {
    private final Stored stored;
    private final List<CellResult> cells;
    private final Map<String, CellResult> byId = new LinkedHashMap<>();
    private final List<Comparison> comparisons;

    ExperimentReader(Stored stored) {
        this.stored = stored;
        cells = stored.list("cells", CellJson::read);
        cells.forEach(cell -> byId.put(cell.id(), cell));
        comparisons = stored.list("comparisons", comparison -> comparison(comparison, byId));
    }

    ExperimentResult read() {
        return new ExperimentResult(
                stored.text("kind"),
                stored.text("title"),
                stored.text("seed"),
                cells,
                comparisons,
                stored.texts("warnings"),
                findings(),
                stored.has("findings") ? opinion() : null,
                stored.has("habits")
                        ? stored.list(
                                "habits",
                                habit -> new Habit(
                                        cell(habit, "cell", byId).id(),
                                        habit.text("policy"),
                                        habit.text("move"),
                                        habit.get("script").estimate(),
                                        habit.get("expert").estimate()))
                        : List.of());
    }

    /** The expert's first cell is one that another of its cells is compared with. */
    private Opinion opinion() {
        List<Opinion.Finding> found = stored.list(
                "findings",
                finding -> new Opinion.Finding(
                        reading(finding, "cell", "script"),
                        reading(finding, "expertCell", "expert"),
                        finding.text("text")));
        return new Opinion(
                found.stream()
                        .mapToInt(finding ->
                                cells.indexOf(finding.expert().comparison().against()))
                        .min()
                        .orElse(cells.size()),
                found);
    }

    private Opinion.Reading reading(Stored finding, String cell, String player) {
        return new Opinion.Reading(
                comparisonOf(finding, cell),
                finding.text(player + "Metric"),
                finding.choice(player, Opinion.Call.class));
    }

    private Comparison comparisonOf(Stored owner, String key) {
        return comparisons.stream()
                .filter(comparison -> comparison.cell().id().equals(owner.text(key)))
                .findFirst()
                .orElseThrow(() -> owner.setting().error("no comparison is of this cell"));
    }

    private Findings findings() {
        return switch (stored.text("kind")) {
            case "ablate" ->
                new Findings.OfAblation(stored.list(
                        "rules", rule -> new Rule(rule.text("name"), rule.text("path"), rule.text("sentence"))));
            case "cards" -> new Findings.OfCards(stored.texts("policies"), stored.list("cards", this::card));
            case "sweep" -> sweep();
            case "tune" -> tune();
            case "tournament" -> tournament();
            case "solve" -> solve();
            case "check" -> check();
            default -> new Findings.OfRun();
        };
    }

    private static CellResult cell(Stored owner, String key, Map<String, CellResult> byId) {
        CellResult cell = byId.get(owner.text(key));
        if (cell == null) {
            throw owner.get(key).setting().error("no cell has this id");
        }
        return cell;
    }

    private static Comparison comparison(Stored comparison, Map<String, CellResult> byId) {
        CellResult cell = cell(comparison, "cell", byId);
        Stored metrics = comparison.get("metrics");
        List<Figure> shared = cell.metrics().stream()
                .filter(figure -> metrics.has(figure.metric().name()))
                .toList();
        return new Comparison(
                cell.withMetrics(shared),
                cell(comparison, "against", byId),
                shared.stream()
                        .map(figure -> verdict(metrics.get(figure.metric().name()), cell.games()))
                        .toList());
    }

    /** Results keep the verdict, and not the p-value that led to it. */
    private static Verdict verdict(Stored verdict, long games) {
        return new Verdict(
                new Difference(verdict.estimate(), Double.NaN, games, verdict.count("gamesDiffering")),
                verdict.choice("verdict", Verdict.Call.class),
                verdict.has("gamesToSettle") ? OptionalLong.of(verdict.count("gamesToSettle")) : OptionalLong.empty());
    }

    private Findings.CardWorth card(Stored card) {
        return new Findings.CardWorth(
                card.text("card"), card.list("worth", worth -> comparisonOf(worth, "cell")), card.flag("disagreement"));
    }

    private List<Figure> figures(Stored owner) {
        return CellJson.figures(
                owner,
                cells.get(0).metrics().stream()
                        .map(Figure::metric)
                        .filter(metric -> owner.get("metrics").has(metric.name()))
                        .toList());
    }

    private Findings sweep() {
        return new Findings.OfSweep(
                stored.list(
                        "axes",
                        axis -> new Findings.SweptAxis(
                                axis.text("path"),
                                axis.texts("values"),
                                axis.list(
                                        "numbers",
                                        number ->
                                                Double.valueOf(number.setting().text())))),
                stored.list("slopes", slope -> new Findings.Slope(slope.text("path"), figures(slope))),
                stored.list(
                        "pooled",
                        pooled -> new Findings.Pooled(
                                pooled.text("over"), pooled.text("label"), pooled.changes("set"), figures(pooled))));
    }

    private Findings tune() {
        return new Findings.OfTune(
                stored.changes("set"),
                stored.flag("reached"),
                stored.list(
                        "targets",
                        target -> new Findings.TargetOutcome(
                                target.text("text"),
                                target.number("min", Double.NEGATIVE_INFINITY),
                                target.number("max", Double.POSITIVE_INFINITY),
                                cells.get(0).metric(target.text("metric")),
                                target.flag("reached"))),
                stored.text("goal"),
                stored.text("confirmSeed"),
                stored.integer("tried"),
                stored.integer("invalid"),
                stored.list("files", file -> new Findings.SavedFile(file.text("for"), file.text("content"))));
    }

    private Findings tournament() {
        return new Findings.OfTournament(
                stored.list(
                        "ratings",
                        rating -> new Findings.Standing(
                                rating.text("policy"), rating.get("rating").estimate())),
                stored.list(
                        "matrix",
                        pairing -> new Findings.Pairing(
                                pairing.text("policy"),
                                pairing.text("against"),
                                pairing.get(Metric.WIN_RATE).estimate(),
                                pairing.get(Metric.WIN_RATE).choice("verdict", Verdict.Call.class))));
    }

    private Findings solve() {
        boolean advised = stored.has("moves");
        return new Findings.OfSolve(
                stored.texts("seats"),
                stored.list("banking", ExperimentReader::banking),
                advised ? stored.changes("position") : Map.of(),
                advised
                        ? new Solution.Advice(
                                stored.text("against"),
                                stored.list(
                                        "moves",
                                        move -> new Solution.Move(
                                                move.text("action"),
                                                move.number("winChance"),
                                                move.number("turnScore"))))
                        : null);
    }

    private static Solution.Banking banking(Stored row) {
        boolean scored = row.has("score");
        return new Solution.Banking(
                row.choice("aim", Solvable.Aim.class),
                row.integer("seat"),
                scored ? row.integer("score") : 0,
                scored ? row.integer("theirScore") : 0,
                row.integer("diceLeft"),
                row.text("dice"),
                row.number("bustChance"),
                row.has("bankAt") ? OptionalLong.of(row.count("bankAt")) : OptionalLong.empty());
    }

    private Findings check() {
        Map<String, String> clauses = new LinkedHashMap<>();
        List<String> unchecked = new ArrayList<>();
        for (Stored clause : stored.list("clauses", each -> each)) {
            clauses.put(clause.text("id"), clause.text("description"));
            if (!clause.flag("checked")) {
                unchecked.add(clause.text("id"));
            }
        }
        return new Findings.OfCheck(
                stored.text("charter"),
                stored.number("errorRate"),
                stored.count("budget"),
                clauses,
                unchecked,
                stored.list("verdicts", ExperimentReader::ruling));
    }

    /** A report has the facts in the words of the summary, so they are not read. */
    private static Ruling ruling(Stored ruling) {
        Stored evidence = ruling.get("evidence");
        boolean waived = evidence.has("waiver");
        return new Ruling(
                ruling.text("prototype"),
                ruling.text("clause"),
                ruling.text("check"),
                new Ruling.Evidence(
                        waived
                                ? evidence.get("waiver").choice("found", Ruling.Call.class)
                                : ruling.choice("verdict", Ruling.Call.class),
                        evidence.text("summary"),
                        evidence.has("figures") ? evidence.list("figures", ExperimentReader::reading) : List.of(),
                        Facts.NONE,
                        Stream.of("replay", "tune")
                                .filter(evidence::has)
                                .collect(Collectors.toMap(name -> name, evidence::text)),
                        evidence.has("audit") ? audit(evidence) : List.of()),
                waived ? evidence.get("waiver").text("reason") : null);
    }

    private static Ruling.Reading reading(Stored figure) {
        return new Ruling.Reading(
                figure.text("name"),
                figure.estimate(),
                figure.number("min", Double.NEGATIVE_INFINITY),
                figure.number("max", Double.POSITIVE_INFINITY),
                figure.count("games"),
                figure.choice("verdict", Ruling.Call.class));
    }

    private static List<Probed.Trait> audit(Stored evidence) {
        Stored audit = evidence.get("audit");
        return audit.keys().stream()
                .map(name -> new Probed.Trait(
                        name,
                        evidence.get("auditLabels").text(name),
                        audit.get(name).setting().node()))
                .toList();
    }
}

package dev.dicelab.reports.answers;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.json.StoredNumbers;
import dev.dicelab.lab.prose.Rough;
import dev.dicelab.lab.prose.Speaker;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Separation;
import dev.dicelab.lab.stats.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The variants as one player played them, and how they stand to one another. */
public final class Lineup {
    private final Speaker speaker;
    private final List<CellResult> cells;
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, CellResult> byName = new HashMap<>();
    private final Map<String, Comparison> comparisons = new HashMap<>();
    private final Separation separation;
    private final Metric measure;

    private Lineup(Speaker speaker, List<CellResult> cells, List<String> variants, List<Comparison> all) {
        this.speaker = speaker;
        this.cells = cells;
        for (int i = 0; i < cells.size(); i++) {
            names.put(cells.get(i).id(), variants.get(i));
            byName.put(variants.get(i), cells.get(i));
        }
        all.stream()
                .filter(comparison -> names.containsKey(comparison.cell().id()))
                .forEach(comparison -> comparisons.put(comparison.cell().id(), comparison));
        // Each cell has two intervals that may be used: its own, and that of its difference from the baseline.
        separation = Separation.among(2 * cells.size());
        measure = goesByMargin() ? baseline().metric(Metric.MARGIN).metric() : winRate();
    }

    /**
     * One for each player, and then the expert's, if it gave a second opinion.
     *
     * @param byPlayer cells of the first opinion. Each player has the same variants, with the baseline first
     * @param variants their names
     */
    public static List<Lineup> of(ExperimentResult experiment, List<List<CellResult>> byPlayer, List<String> variants) {
        List<Lineup> all = new ArrayList<>();
        for (List<CellResult> cells : byPlayer) {
            Set<String> ids = cells.stream().map(CellResult::id).collect(Collectors.toSet());
            Map<String, CellResult> checked = new HashMap<>();
            experiment.findings().stream()
                    .filter(finding -> ids.contains(finding.cell()))
                    .forEach(finding -> {
                        Comparison expert = experiment.comparisonOf(finding.expertCell());
                        checked.put(finding.against(), expert.against());
                        checked.put(finding.cell(), expert.cell());
                    });
            all.add(new Lineup(
                    checked.isEmpty() ? Speaker.of(cells) : Speaker.SCRIPT, cells, variants, experiment.comparisons()));
            List<Integer> places = IntStream.range(0, cells.size())
                    .filter(i -> checked.containsKey(cells.get(i).id()))
                    .boxed()
                    .toList();
            if (!places.isEmpty()) {
                all.add(new Lineup(
                        Speaker.EXPERT,
                        places.stream()
                                .map(i ->
                                        requireNonNull(checked.get(cells.get(i).id())))
                                .toList(),
                        places.stream().map(variants::get).toList(),
                        experiment.comparisons()));
            }
        }
        return all;
    }

    /** The same where the cells come player by player. */
    public static List<Lineup> inTurn(ExperimentResult experiment, List<String> variants) {
        List<CellResult> cells = experiment.firstOpinion().cells();
        return of(
                experiment,
                IntStream.iterate(0, from -> from < cells.size(), from -> from + variants.size())
                        .mapToObj(from -> cells.subList(from, from + variants.size()))
                        .toList(),
                variants);
    }

    /** Whether these are the script's and the expert's. */
    public static boolean isSecondOpinion(List<Lineup> lineups) {
        return lineups.get(0).speaker.equals(Speaker.SCRIPT);
    }

    public Speaker speaker() {
        return speaker;
    }

    public List<CellResult> cells() {
        return cells;
    }

    public CellResult baseline() {
        return cells.get(0);
    }

    public List<CellResult> others() {
        return cells.subList(1, cells.size());
    }

    public String name(CellResult cell) {
        return requireNonNull(names.get(cell.id()));
    }

    /** Empty if this player has not played it. */
    public Optional<CellResult> named(String variant) {
        return Optional.ofNullable(byName.get(variant));
    }

    /** With the experiment's baseline, which may be another player's. */
    public Optional<Comparison> comparison(CellResult cell) {
        return Optional.ofNullable(comparisons.get(cell.id()));
    }

    public boolean hasOwnBaseline() {
        return comparison(baseline()).isEmpty();
    }

    public Metric winRate() {
        return baseline().legend().get(0);
    }

    /** The win rate; but the margin where that is what tells all the variants apart. */
    public Metric measure() {
        return measure;
    }

    private boolean goesByMargin() {
        return cells.size() > 1
                && cells.stream().allMatch(cell -> Comparison.isAtACeiling(cell, baseline()))
                && comparisons.values().stream()
                        .filter(comparison ->
                                names.containsKey(comparison.against().id()))
                        .allMatch(comparison -> comparison.decidingMetric().equals(Metric.MARGIN));
    }

    /** The measure, unless it stands still while another headline figure moves by much. */
    public Metric focus() {
        if (speaker.equals(Speaker.SCRIPT) || (speaker.isSolo() ? differs(measure) : differsMuch(measure))) {
            return measure;
        }
        return baseline().legend().stream()
                .filter(metric -> metric.headline() && isDefined(metric) && differsMuch(metric))
                .findFirst()
                .orElse(measure);
    }

    private boolean isDefined(Metric metric) {
        return cells.stream()
                .allMatch(cell -> cell.legend().stream().anyMatch(metric::matches)
                        && Double.isFinite(cell.estimate(metric).value()));
    }

    public boolean differs(Metric metric) {
        return contenders(cells, metric, Verdict.Call.HIGHER).size() < cells.size();
    }

    boolean differsMuch(Metric metric) {
        List<CellResult> ranked = ranked(cells, metric);
        return differs(metric)
                && rough(metric)
                        .isNotable(
                                ranked.get(0).estimate(metric),
                                ranked.get(ranked.size() - 1).estimate(metric));
    }

    public Rough rough(Metric metric) {
        return Rough.of(metric, baseline());
    }

    /** A cell's figure as it is compared, which is the same in a run and in its stored results. */
    static double value(CellResult cell, Metric metric) {
        return StoredNumbers.comparable(cell.estimate(metric).value());
    }

    /** From the highest down. Of equals, the first comes first. */
    public static List<CellResult> ranked(List<CellResult> some, Metric metric) {
        return some.stream()
                .map(cell -> Map.entry(cell, value(cell, metric)))
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /**
     * Those of some cells that may be the highest, or the lowest, from that end. The first is the leader. Of the rest,
     * one is out if the leader is clearly beyond it, or if the baseline lies between it and another.
     */
    List<CellResult> contenders(List<CellResult> some, Metric metric, Verdict.Call end) {
        List<CellResult> ranked = new ArrayList<>(ranked(some, metric));
        if (end == Verdict.Call.LOWER) {
            Collections.reverse(ranked);
        }
        CellResult leader = ranked.get(0);
        boolean beaten = some.stream().anyMatch(cell -> order(cell, baseline(), metric) == end);
        boolean competes = some.get(0).id().equals(baseline().id());
        return ranked.stream()
                .filter(cell -> cell.id().equals(leader.id())
                        || !(order(leader, cell, metric) == end
                                || (cell.id().equals(baseline().id())
                                        ? beaten
                                        : (beaten || competes) && order(baseline(), cell, metric) == end)))
                .toList();
    }

    /** How one stands to another: by their verdict if they were compared, and else by how far apart their intervals are. */
    public Verdict.Call order(CellResult one, CellResult other, Metric metric) {
        Optional<Comparison> ours = comparison(one).filter(each -> each.cell().has(metric.name()));
        Optional<Comparison> theirs =
                comparison(other).filter(each -> each.cell().has(metric.name()));
        if (ours.isPresent() && ours.get().against().id().equals(other.id())) {
            return ours.get().verdict(metric.name()).call();
        }
        if (theirs.isPresent() && theirs.get().against().id().equals(one.id())) {
            return theirs.get().verdict(metric.name()).call().opposite();
        }
        Verdict.Call call = separation.of(one.estimate(metric), other.estimate(metric));
        return call == Verdict.Call.UNCLEAR && ours.isPresent() && theirs.isPresent()
                ? separation.of(
                        ours.get().verdict(metric.name()).estimate(),
                        theirs.get().verdict(metric.name()).estimate())
                : call;
    }

    /** Whether one is clearly further from the baseline than another, in either direction. */
    boolean isFurther(CellResult one, CellResult other, Metric metric) {
        Verdict.Call side = order(one, baseline(), metric);
        Estimate ours = comparison(one).orElseThrow().verdict(metric.name()).estimate();
        Estimate theirs = comparison(other).orElseThrow().verdict(metric.name()).estimate();
        Estimate mirrored = new Estimate(-theirs.value(), -theirs.high(), -theirs.low(), theirs.method());
        return side != Verdict.Call.UNCLEAR
                && order(one, other, metric) == side
                && separation.of(ours, mirrored) == side;
    }

    /** The start of a sentence about a metric. A margin means little without the win rate. */
    public String opening(Metric metric) {
        if (!metric.name().equals(Metric.MARGIN)) {
            return speaker.opening();
        }
        return speaker.opening() + (speaker.isSolo() ? "which " + Speaker.wins(cells) + ", " : Speaker.where(cells));
    }

    /** What follows the news that no difference is clear. Empty where the figures are sharp. */
    String doubt(Metric metric) {
        return cells.stream().anyMatch(cell -> rough(metric).isWide(cell.estimate(metric)))
                ? ", though more games might show one"
                : "";
    }

    /** Which of two is the easier: by the win rate, or at a ceiling by the margin. */
    Metric decider(CellResult one, CellResult other) {
        return Comparison.isAtACeiling(one, other)
                ? baseline().metric(Metric.MARGIN).metric()
                : winRate();
    }

    /** Where an answer is about another metric, a sentence on the win rate, which a reader would ask about next. */
    public String steady() {
        if (focus().equals(measure())) {
            return "";
        }
        Rough wins = rough(winRate());
        String span = wins.span(cells.stream().map(CellResult::winRate).toList());
        return " " + Phrases.capital(wins.subject())
                + (doubt(winRate()).isEmpty()
                        ? " stays at " + span
                        : " is " + span + ", with no clear difference" + doubt(winRate()))
                + ".";
    }
}

package dev.dicelab.reports.answers;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.prose.Rough;
import dev.dicelab.lab.prose.Speaker;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Finding.Call;
import dev.dicelab.lab.stats.Verdict;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Says whether the script's answer holds for the expert. */
public final class ExpertText {
    private ExpertText() {}

    /**
     * How a kind of experiment words what the expert finds.
     *
     * @param where of a name: "in A"
     * @param easier of some names: "A and B easier"
     * @param than what they are held against, if it needs saying
     * @param nothing what it finds where nothing is clear
     */
    public record Terms(
            UnaryOperator<String> where,
            UnaryOperator<String> easier,
            UnaryOperator<String> harder,
            String than,
            String nothing) {
        public static Terms ofVariants(Lineup lineup) {
            String baseline = lineup.name(lineup.baseline());
            return new Terms(
                    name -> "in " + name,
                    names -> names + " easier",
                    names -> names + " harder",
                    " than " + baseline,
                    "none clearly easier or harder than " + baseline);
        }
    }

    /** With the variants that it finds clearly different from the baseline. */
    public static String of(Lineup script, Lineup expert, Terms terms) {
        Function<Call, List<String>> named = call -> expert.others().stream()
                .filter(cell -> call(expert, cell) == call)
                .map(expert::name)
                .toList();
        List<String> easier = named.apply(Call.EASIER);
        List<String> harder = named.apply(Call.HARDER);
        List<String> parts = new ArrayList<>();
        if (!easier.isEmpty()) {
            parts.add(terms.easier().apply(Phrases.some(easier, "and")));
        }
        if (!harder.isEmpty()) {
            parts.add(terms.harder().apply(Phrases.some(harder, "and")));
        }
        String rest =
                easier.size() + harder.size() < expert.others().size() ? ", with no clear change in the rest" : "";
        return stance(script, expert) + wins(expert, terms) + ", and finds "
                + (parts.isEmpty() ? terms.nothing() : String.join(" and ", parts) + terms.than() + rest)
                + tried(script, expert) + ".";
    }

    /** Empty if the expert played every variant. */
    static String tried(Lineup script, Lineup expert) {
        return expert.cells().size() == script.cells().size()
                ? ""
                : " (it tried " + expert.cells().size() + " of the "
                        + Numbers.grouped(script.cells().size()) + " variants)";
    }

    /** One figure for all the variants, unless they lie far apart. */
    private static String wins(Lineup expert, Terms terms) {
        List<CellResult> ranked = Lineup.ranked(expert.cells(), expert.winRate());
        List<CellResult> ends = List.of(ranked.get(0), ranked.get(ranked.size() - 1));
        Rough rough = expert.rough(expert.winRate());
        return expert.differsMuch(expert.winRate())
                ? ends.stream()
                        .map(cell ->
                                rough.full(cell.winRate()) + " " + terms.where().apply(expert.name(cell)))
                        .collect(Collectors.joining(" and ", "wins ", ""))
                : Speaker.wins(expert.cells());
    }

    /**
     * The start of the sentence, up to the verb. The script's answer ranks the variants, so the expert is held to its order
     * of every pair, and not only to its verdicts against the baseline.
     */
    static String stance(Lineup script, Lineup expert) {
        Set<Echo> echoes = EnumSet.noneOf(Echo.class);
        for (CellResult cell : expert.others()) {
            echoes.add(Echo.of(call(script, twin(script, expert, cell)), call(expert, cell)));
            expert.others().forEach(other -> turned(script, expert, cell, other).ifPresent(echoes::add));
        }
        if (echoes.contains(Echo.OPPOSITE)) {
            return "That depends on the player: the expert ";
        }
        if (echoes.contains(Echo.UNCONFIRMED)) {
            return echoes.contains(Echo.SAME)
                    ? "The expert confirms only part of that: it "
                    : "The expert does not confirm that: it ";
        }
        if (echoes.contains(Echo.LEANS_OPPOSITE)) {
            return "The expert may rank them otherwise: it ";
        }
        return echoes.contains(Echo.MORE) ? "The expert shows more: it " : "The expert agrees: it ";
    }

    /** What the expert makes of one of the script's verdicts. */
    private enum Echo {
        NEITHER,
        SAME,
        MORE,
        UNCONFIRMED,
        LEANS_OPPOSITE,
        OPPOSITE;

        static Echo of(Call script, Call expert) {
            if (script == Call.UNCLEAR) {
                return expert == Call.UNCLEAR ? NEITHER : MORE;
            }
            return expert == script ? SAME : expert == Call.UNCLEAR ? UNCONFIRMED : OPPOSITE;
        }
    }

    /** Empty unless the script finds one variant clearly easier than another, and the expert's figure for it is the lower. */
    private static Optional<Echo> turned(Lineup script, Lineup expert, CellResult one, CellResult other) {
        CellResult easier = twin(script, expert, one);
        CellResult harder = twin(script, expert, other);
        Metric metric = expert.decider(one, other);
        if (script.order(easier, harder, script.decider(easier, harder)) != Verdict.Call.HIGHER
                || Lineup.value(one, metric) >= Lineup.value(other, metric)) {
            return Optional.empty();
        }
        return Optional.of(
                expert.order(one, other, metric) == Verdict.Call.LOWER ? Echo.OPPOSITE : Echo.LEANS_OPPOSITE);
    }

    private static CellResult twin(Lineup script, Lineup expert, CellResult ofExpert) {
        return script.named(expert.name(ofExpert)).orElseThrow();
    }

    private static Call call(Lineup lineup, CellResult cell) {
        return Call.of(lineup.comparison(cell).orElseThrow());
    }
}

package dev.dicelab.reports.answers;

import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.prose.Rough;
import dev.dicelab.lab.prose.Speaker;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Finding.Call;
import java.util.ArrayList;
import java.util.List;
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
        public static Terms ofVariants(String baseline) {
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

    /** The start of the sentence, up to the verb. */
    static String stance(Lineup script, Lineup expert) {
        boolean agrees = true;
        boolean depends = false;
        boolean confirms = false;
        for (CellResult cell : expert.others()) {
            Call ofScript = call(script, script.named(expert.name(cell)).orElseThrow());
            Call ofExpert = call(expert, cell);
            agrees &= ofScript == ofExpert;
            depends |= Call.of(ofScript, ofExpert) == Call.DEPENDS_ON_PLAYER;
            confirms |= ofScript == ofExpert && ofScript != Call.UNCLEAR;
        }
        if (depends) {
            return "That depends " + (confirms ? "in part " : "") + "on the player: the expert ";
        }
        return agrees ? "The expert agrees: it " : "The expert shows more: it ";
    }

    private static Call call(Lineup lineup, CellResult cell) {
        return Call.of(lineup.comparison(cell).orElseThrow());
    }
}

package dev.dicelab.reports.page;

import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.results.Findings;
import dev.dicelab.lab.results.Ruling;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Lays out how the conclusions of an experiment differ between two runs: its verdicts, or what it proposes. */
final class ChangeBlocks {
    static final int MOST_ROWS = 12;

    private ChangeBlocks() {}

    static List<Block> ofCheck(Findings.OfCheck before, Findings.OfCheck after) {
        boolean several = prototypes(before) > 1 || prototypes(after) > 1;
        Function<Ruling, String> name = ruling -> (several ? ruling.prototype() + ", " : "") + ruling.clause();
        Matching<Ruling> rulings = Matching.of(before.rulings(), after.rulings(), name::apply);
        List<Block> blocks = new ArrayList<>(
                rulings.unmatched("Clauses", ruling -> name.apply(ruling) + " (" + Setting.word(ruling.call()) + ")"));
        List<Matching.Pair<Ruling>> others = new ArrayList<>();
        for (Matching.Pair<Ruling> pair : rulings.pairs()) {
            if (pair.before().call() != pair.after().call()) {
                blocks.add(new Block.Answer(name.apply(pair.after()) + ": "
                        + CheckBlocks.word(pair.before().call()) + " -> "
                        + CheckBlocks.word(pair.after().call()) + "."));
            }
            if (!pair.before().account().equals(pair.after().account())) {
                others.add(pair);
            }
        }
        if (!others.isEmpty()) {
            if (blocks.isEmpty()) {
                blocks.add(new Block.Answer("No verdict changed."));
            }
            blocks.addAll(capped(
                    others,
                    others.subList(0, Math.min(MOST_ROWS, others.size())),
                    rows -> new GridBuilder<>("Evidence that differs; a check does not judge whether by luck", rows)
                            .words("Clause", pair -> name.apply(pair.after()))
                            .words("Before", pair -> pair.before().account())
                            .words("Now", pair -> pair.after().account())
                            .build()));
        }
        return blocks;
    }

    static List<Block> ofTune(Findings.OfTune before, Findings.OfTune after) {
        return proposal(before).equals(proposal(after))
                ? List.of()
                : List.of(new Block.Answer("Proposed: " + proposal(before) + " -> " + proposal(after)
                        + ". The search goes by samples, so a small shift may be luck."));
    }

    /** A table of the rows that are shown, and the whole of it on request. */
    static <T> List<Block> capped(List<T> all, List<T> shown, Function<List<T>, Block> table) {
        if (shown.size() == all.size()) {
            return List.of(table.apply(all));
        }
        List<T> rest = new ArrayList<>(all);
        rest.removeAll(shown);
        return List.of(
                table.apply(shown),
                new Block.Note(rest.size() + " more differ, which --explain lists."),
                new Block.Fold("The rest", List.of(table.apply(rest))));
    }

    private static long prototypes(Findings.OfCheck check) {
        return check.rulings().stream().map(Ruling::prototype).distinct().count();
    }

    private static String proposal(Findings.OfTune tune) {
        return tune.set().entrySet().stream()
                        .map(setting -> setting.getKey() + "=" + YamlWriter.inline(setting.getValue()))
                        .collect(Collectors.joining(", "))
                + (tune.reached() ? "" : " (not reached)");
    }
}

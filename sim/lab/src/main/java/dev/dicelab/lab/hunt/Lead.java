package dev.dicelab.lab.hunt;

import dev.dicelab.lab.hunt.bout.Contrast;
import dev.dicelab.lab.hunt.bout.LoopSearch;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finding that is confirmed, but has no file and no replay yet.
 *
 * @param shown the build that has it, and what its player must do without
 * @param loop the game that shows it, if it is a loop
 */
record Lead(
        Discovery.Kind kind,
        List<String> cards,
        String text,
        Estimate size,
        Contrast.Side shown,
        @Nullable String verb,
        @Nullable String against,
        LoopSearch.@Nullable Found loop) {

    static Lead of(Discovery.Kind kind, List<String> cards, String text, Estimate size, Contrast.Side shown) {
        return new Lead(
                kind,
                cards,
                text,
                size,
                shown,
                shown.without().stream().findFirst().orElse(null),
                null,
                null);
    }

    Lead comparedWith(@Nullable String card) {
        return new Lead(kind, cards, text, size, shown, verb, card, loop);
    }
}

package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Rule;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The {@code rules} of a combat file. A rule that is not in the game is null, empty or {@link Cost#OFF}.
 *
 * @param minFaces scraping and eroding leave a die at least this many written faces
 * @param knownDice the dice whose next landing is visible
 * @param opposites each pair of elements, both ways round
 * @param gateHp by encounter, the enemy HP at or below which the gate opens; 0 if there is no gate
 * @param styles by element
 */
record Rules(
        Resolution resolution,
        Cost etch,
        Cost scrape,
        Cost nudge,
        Cost reroll,
        int minFaces,
        Set<Integer> knownDice,
        @Nullable Effects doubles,
        Set<List<Integer>> opposites,
        List<Integer> gateHp,
        Map<Integer, Style> styles,
        List<Rule> inForce) {

    enum Resolution {
        SLOT,
        BOTH_MATCH
    }

    enum Style {
        SPREAD,
        ERODE,
        DRIFT,
        ANCHOR
    }

    /** The price and the bound of a verb. */
    record Cost(int energy, int perTurn) {
        static final Cost OFF = new Cost(0, 0);
    }
}

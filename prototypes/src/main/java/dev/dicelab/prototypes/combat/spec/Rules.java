package dev.dicelab.prototypes.combat.spec;

import dev.dicelab.core.game.Rule;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The {@code rules} of a combat file. A rule that is not in the game is null, empty or {@link Cost#OFF}.
 *
 * @param minFaces scraping and eroding leave a die at least this many written faces
 * @param together whether one reroll takes any number of dice
 * @param knownDice a bit for each die whose next landing is visible
 * @param opposites each pair of elements, both ways round
 * @param gate the share of the enemies' HP at or below which the gate opens
 * @param styles by element
 */
public record Rules(
        Resolution resolution,
        Cost etch,
        Cost scrape,
        Cost nudge,
        Cost reroll,
        int minFaces,
        boolean together,
        long knownDice,
        @Nullable Effects doubles,
        Set<List<Integer>> opposites,
        Share gate,
        Map<Integer, Style> styles,
        List<Rule> inForce) {

    public static final List<Rule> SWITCHABLE = List.of(
            rule("etch", "Write a card from your hand on a blank face, where it stays."),
            rule("scrape", "Pay to make a written face blank, so that the others come up more."),
            rule("nudge", "Pay to turn a rolled die to its next written face."),
            rule("reroll", "Pay to roll one die again."),
            rule("knownFace", "You can see where a die will land next."),
            rule("doubles", "The same etched card on both dice fires a bonus."),
            rule("wheel", "A card fires at half under its opposite element."),
            rule("gate", "When the enemy is low, a blank of the element die becomes wild."),
            rule("styles", "Each element does something of its own to the die that it is etched on."));

    public enum Resolution {
        SLOT,
        BOTH_MATCH
    }

    public enum Style {
        SPREAD,
        ERODE,
        DRIFT,
        ANCHOR
    }

    /** The price and the bound of a verb. */
    public record Cost(int energy, int perTurn) {
        public static final Cost OFF = new Cost(0, 0);
    }

    private static Rule rule(String name, String sentence) {
        return new Rule(name, "rules." + name, sentence);
    }

    public boolean has(String rule) {
        return inForce.stream().anyMatch(each -> each.name().equals(rule));
    }
}

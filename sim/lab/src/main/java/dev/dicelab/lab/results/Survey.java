package dev.dicelab.lab.results;

import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.json.Fields.LineEach;
import java.util.List;

/**
 * What a hunt searched, and so what it could have missed. Amounts are HP of swing.
 *
 * @param games those that were played, or at most played where a search could stop early
 * @param turns the length of a sparring fight
 * @param usual what a fair deck deals in one
 * @param decks those that were screened
 * @param leastDecks how many of them every pair was in
 * @param triples the share of all sets of three that were in one
 * @param comboBar the least that counts as a combo
 * @param comboSight a pair that adds less than this to a screened deck may not have stood out
 * @param loopGames the games in which every pair was tried for a loop
 * @param dominantBar the least lead that makes a card dominant
 * @param stopped the tests that an error in the game has stopped
 * @param unsettled the suspects that were neither confirmed nor cleared
 */
public record Survey(
        int pieces,
        long budget,
        long games,
        int turns,
        double hpWorth,
        double usual,
        int decks,
        int leastDecks,
        double triples,
        double comboBar,
        double comboSight,
        long loopGames,
        double dominantBar,
        int stopped,
        @LineEach List<Suspect> unsettled) {

    private static final int FEW_GAMES = 30;

    public record Suspect(Discovery.Kind kind, List<String> cards) {}

    /** Whether nothing that was to be tried for this kind was left out. */
    public boolean covers(Discovery.Kind kind) {
        return stopped == 0 && (pieces < 2 || (kind == Discovery.Kind.LOOP ? loopGames : leastDecks) > 0);
    }

    /** How large a thing of this kind could have been missed, in a sentence. Empty if nothing is to be added. */
    public String blindSpot(Discovery.Kind kind) {
        if (pieces < 2) {
            return "";
        }
        if ((kind == Discovery.Kind.LOOP && loopGames == 0) || (kind == Discovery.Kind.COMBO && leastDecks == 0)) {
            return "Some pairs were never tried for a " + Setting.word(kind) + ".";
        }
        if (kind == Discovery.Kind.LOOP && loopGames < FEW_GAMES) {
            return "Some pairs were tried for a loop in so few games that one could easily be missed.";
        }
        return switch (kind) {
            case LOOP ->
                "Every pair was tried for a loop in at least " + Numbers.grouped(loopGames)
                        + " games, so one that chance sets up in fewer than 1 game in "
                        + Numbers.grouped(Math.max(1, loopGames / 3)) + " could be missed.";
            case COMBO ->
                "Every pair was in at least " + leastDecks + " of " + Numbers.grouped(decks) + " decks, and "
                        + (int) (100 * triples) + "% of the sets of three were in one. A pair that adds less than "
                        + (long) Math.ceil(Math.max(comboBar, comboSight))
                        + " HP could be missed, and so could one that the hunter does not learn to use.";
            case DOMINANT ->
                "A card counts as dominant if it is " + (long) Math.ceil(dominantBar) + " HP ahead of a good one.";
            case SPIKE -> "A spike in fewer than 1 fight in 100 could be missed.";
            case DEAD, OUTCLASSED -> "";
        };
    }
}

package dev.dicelab.prototypes.combat.spec;

import java.util.List;

/**
 * What a file has named, for its effects and formulas to refer to. All are known before any effect is read.
 *
 * @param elements also the symbols of a pool's dice
 * @param cards those of the deck, and then the equipment
 * @param cardWords by card, all else that it answers to: its element, type, tags and keywords
 * @param quantities by column
 * @param enemies by kind
 * @param intents the names that any enemy's intents have
 */
public record Names(
        int slots,
        List<CombatDie> dice,
        List<String> elements,
        List<String> cards,
        int deckCards,
        List<List<String>> cardWords,
        List<Quantity> quantities,
        List<String> enemies,
        List<String> intents) {

    /** The cards that are no equipment. */
    public List<String> deck() {
        return cards.subList(0, deckCards);
    }
}

package dev.dicelab.prototypes.combat.spec;

import java.util.List;

/**
 * What a file has named, for its effects and formulas to refer to. All are known before any effect is read.
 *
 * @param elements also the symbols of a pool's dice
 * @param cards those of the deck, and then the equipment and the potions
 * @param cardWords by card, all else that it answers to: its element, type, tags and keywords
 * @param quantities by column
 * @param enemies by kind
 * @param intents the names that any enemy's intents have
 * @param goods none unless the prototype has a map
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
        List<String> intents,
        List<Good> goods) {

    /**
     * What a map can hand out, at its position among the rewards.
     *
     * @param rarity empty if it has none
     * @param words all that it answers to
     * @param common whether it is drawn without being asked for by its name or its rarity
     * @param priced whether it has a price of its own, or needs none since the hero has it from the start
     */
    public record Good(
            String name, Reward.Kind kind, String rarity, List<String> words, boolean common, boolean priced) {}

    /** The cards that are no equipment. */
    public List<String> deck() {
        return cards.subList(0, deckCards);
    }
}

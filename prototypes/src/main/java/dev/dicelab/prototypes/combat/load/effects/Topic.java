package dev.dicelab.prototypes.combat.load.effects;

/** A group of names that formulas can read only in some places. */
public enum Topic {
    SIDES("in effects, intents, phases and passives; write 'hero' or 'enemy' here"),
    INCOMING("by cards, the doubles bonus, and passives other than fightStart"),
    AMOUNT("in a modifier, or a passive on block, struck, hit, hurt or threshold"),
    CARD("in a selector, a modifier, a choice of cards, or a passive on an event with a card"),
    DIE("in a selector, or a passive on etch, scrape, nudge or reroll"),
    FACE("in a selector"),
    DEALT("by a card"),
    X("by a card whose cost is X"),
    PIPS("by a card that takes dice"),
    USES("in a metric");

    /** To follow "can be read only". */
    final String where;

    Topic(String where) {
        this.where = where;
    }
}

package dev.dicelab.prototypes.combat;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A group of names that formulas can read only in some places. */
enum Topic {
    SIDES("in effects, intents, phases and passives; write 'hero' or 'enemy' here"),
    INCOMING("by cards, the doubles bonus, and passives other than fightStart"),
    AMOUNT("in a passive on hit, hurt or threshold"),
    CARD("in a selector, or a passive on play, etch, scrape or match"),
    DIE("in a selector, or a passive on etch, scrape, nudge or reroll"),
    FACE("in a selector"),
    USES("in a metric");

    /** To follow "can be read only". */
    final String where;

    Topic(String where) {
        this.where = where;
    }

    static Set<Topic> union(Set<Topic> some, Topic... more) {
        return Stream.concat(some.stream(), Stream.of(more)).collect(Collectors.toUnmodifiableSet());
    }
}

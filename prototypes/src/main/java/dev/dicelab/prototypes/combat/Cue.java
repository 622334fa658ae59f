package dev.dicelab.prototypes.combat;

import java.util.List;
import java.util.Set;

/** What can set off a passive. */
enum Cue {
    FIGHT_START("fightStart"),
    TURN_START("turnStart"),
    TURN_END("turnEnd"),
    PLAY("play", Topic.CARD),
    ETCH("etch", Topic.CARD, Topic.DIE),
    SCRAPE("scrape", Topic.CARD, Topic.DIE),
    ROLL("roll"),
    NUDGE("nudge", Topic.DIE),
    REROLL("reroll", Topic.DIE),
    MATCH("match", Topic.CARD),
    HIT("hit", Topic.AMOUNT),
    HURT("hurt", Topic.AMOUNT),
    THRESHOLD("threshold", Topic.AMOUNT);

    static final List<Cue> ALL = List.of(values());

    final String word;

    /** What formulas can read about it. */
    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    final Set<Topic> topics;

    Cue(String word, Topic... topics) {
        this.word = word;
        this.topics = Set.of(topics);
    }

    @SuppressWarnings("EnumOrdinal") // It is never stored.
    int bit() {
        return 1 << ordinal();
    }
}

package dev.dicelab.prototypes.combat.spec;

import java.util.List;

/** What can set off a passive. */
public enum Cue {
    FIGHT_START("fightStart", About.NOTHING),
    UPKEEP("upkeep", About.NOTHING),
    TURN_START("turnStart", About.NOTHING),
    TURN_END("turnEnd", About.NOTHING),
    ROUND_END("roundEnd", About.NOTHING),
    PLAY("play", About.CARD),
    PLAYED("played", About.CARD),
    DRAW("draw", About.CARD),
    DISCARD("discard", About.CARD),
    EXHAUST("exhaust", About.CARD),
    SHUFFLE("shuffle", About.NOTHING),
    ETCH("etch", About.CARD_AND_DIE),
    SCRAPE("scrape", About.CARD_AND_DIE),
    ROLL("roll", About.NOTHING),
    NUDGE("nudge", About.DIE),
    REROLL("reroll", About.DIE),
    MATCH("match", About.CARD),
    BLOCK("block", About.AMOUNT),
    STRUCK("struck", About.AMOUNT),
    HIT("hit", About.AMOUNT),
    HURT("hurt", About.AMOUNT),
    THRESHOLD("threshold", About.AMOUNT),
    DEATH("death", About.NOTHING),
    ENEMY_DIES("enemyDies", About.NOTHING),
    FIGHT_WON("fightWon", About.NOTHING),
    FLOOR("floor", About.NOTHING);

    public static final List<Cue> ALL = List.of(values());

    public final String word;
    public final About about;

    /** What formulas can read of it. With an amount comes the card that caused it, if one did. */
    public enum About {
        NOTHING,
        CARD,
        DIE,
        CARD_AND_DIE,
        AMOUNT
    }

    Cue(String word, About about) {
        this.word = word;
        this.about = about;
    }

    @SuppressWarnings("EnumOrdinal") // It is never stored.
    public int index() {
        return ordinal();
    }

    /** Whether it comes between the fights of a map. */
    public boolean isBetween() {
        return this == FIGHT_WON || this == FLOOR;
    }

    /** Whether it comes in the middle of an effect, which then goes on. */
    public boolean interrupts() {
        return about == About.AMOUNT || this == DEATH || this == ENEMY_DIES || this == DRAW || this == SHUFFLE;
    }
}

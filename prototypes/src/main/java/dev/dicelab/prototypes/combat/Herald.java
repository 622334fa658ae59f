package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Event;
import dev.dicelab.core.game.Listener;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a fight's listener, if it has one, what happens. Fights and phases count from 0, as do all positions. */
final class Herald {
    static final List<Event> EVENTS = List.of(
            new Event("turnStart", List.of("turn")),
            new Event("draw", List.of("card")),
            new Event("show", List.of("die", "face", "landed")),
            new Event("fire", List.of("card", "halves")),
            new Event("hurt", List.of("side", "hp", "cause")),
            new Event("turnEnd", List.of("turn", "heroHp", "enemyHp")),
            new Event("faces", List.of("written", "etched")),
            new Event("write", List.of("die", "face", "by")),
            new Event("change", List.of("side", "quantity", "delta")),
            new Event("passive", List.of("passive", "side")),
            new Event("gamble", List.of("side", "outcome")),
            new Event("repeat", List.of("side", "times")),
            new Event("intent", List.of("intent")),
            new Event("phase", List.of("phase")),
            new Event("fightStart", List.of("fight", "heroHp")),
            new Event("fightEnd", List.of("fight", "won", "heroHp")),
            new Event("offer", List.of("reward")),
            new Event("bonus", List.of()),
            new Event("enemyActs", List.of()),
            new Event("amount", List.of("rolled", "halves")),
            new Event("strike", List.of("strength", "weak", "vulnerable")),
            new Event("guard", List.of("dexterity", "frail")),
            new Event("soak", List.of("damage", "blocked")));
    static final int TURN_START = 0;
    static final int DRAW = 1;
    static final int SHOW = 2;
    static final int FIRE = 3;
    static final int HURT = 4;
    static final int TURN_END = 5;
    /** The count over both dice, just before each turn's end. */
    static final int FACES = 6;
    /** A face has changed, by the {@link #HERO} or by the {@link #GAME}. */
    static final int WRITE = 7;
    /** An effect has changed something other than by taking HP. */
    static final int CHANGE = 8;

    static final int PASSIVE = 9;
    static final int GAMBLE = 10;
    static final int REPEAT = 11;
    static final int INTENT = 12;
    static final int PHASE = 13;
    static final int FIGHT_START = 14;
    static final int FIGHT_END = 15;
    static final int OFFER = 16;
    static final int BONUS = 17;
    static final int ENEMY_ACTS = 18;

    // The steps of the arithmetic that the next HURT or CHANGE is the result of.
    static final int AMOUNT = 19;
    static final int STRIKE = 20;
    static final int GUARD = 21;
    static final int SOAK = 22;

    static final int HERO = 0;
    static final int ENEMY = 1;
    /** Who writes a face when the player does not: the enemy and the gate alike. */
    static final int GAME = ENEMY;

    // The cause of a hurt is a card's position, or one of these.
    static final int BY_VENOM = -1;
    static final int BY_THORNS = -2;
    static final int BY_DOUBLES = -3;
    static final int BY_INTENT = -4;
    static final int BY_PHASE = -5;
    static final int BY_REWARD = -6;
    /** The first passive; the others count down from here. */
    static final int BY_PASSIVE = -7;

    private @Nullable Listener listener;
    /** A bit for each event that it wants. */
    private int wanted;

    void listen(@Nullable Listener next) {
        listener = next;
        wanted = 0;
        for (int event = 0; next != null && event < EVENTS.size(); event++) {
            wanted |= next.wants(event) ? 1 << event : 0;
        }
    }

    boolean isWanted(int event) {
        return (wanted & 1 << event) != 0;
    }

    void tell(int event, int first, int second, int third) {
        if (isWanted(event) && listener != null) {
            listener.on(event, first, second, third);
        }
    }
}

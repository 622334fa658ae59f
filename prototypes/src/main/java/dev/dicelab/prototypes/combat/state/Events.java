package dev.dicelab.prototypes.combat.state;

import dev.dicelab.core.game.Event;
import dev.dicelab.core.game.Listener;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a fight's listener, if it has one, what happens. Fights and phases count from 0, as do all positions. */
public final class Events {
    public static final List<Event> ALL = List.of(
            new Event("turnStart", List.of("turn")),
            new Event("draw", List.of("card")),
            new Event("show", List.of("die", "face", "landed")),
            new Event("fire", List.of("card", "halves")),
            new Event("hurt", List.of("unit", "hp", "cause")),
            new Event("turnEnd", List.of("turn", "heroHp", "enemyHp")),
            new Event("faces", List.of("written", "etched")),
            new Event("write", List.of("die", "face", "by")),
            new Event("change", List.of("unit", "quantity", "delta")),
            new Event("passive", List.of("passive", "unit")),
            new Event("gamble", List.of("unit", "outcome")),
            new Event("repeat", List.of("unit", "times")),
            new Event("intent", List.of("intent")),
            new Event("phase", List.of("phase", "unit")),
            new Event("fightStart", List.of("fight", "heroHp")),
            new Event("fightEnd", List.of("fight", "won", "heroHp")),
            new Event("offer", List.of("reward")),
            new Event("bonus", List.of()),
            new Event("enemyActs", List.of("unit")),
            new Event("amount", List.of("rolled", "halves")),
            new Event("modify", List.of("quantity", "step", "value")),
            new Event("soak", List.of("damage", "blocked")),
            new Event("move", List.of("card", "from", "to")),
            new Event("enter", List.of("unit", "kind")),
            new Event("exit", List.of("unit", "died", "kind")),
            new Event("interrupt", List.of("unit")),
            new Event("gainDie", List.of("die", "pips")),
            new Event("countdown", List.of("card", "left")),
            new Event("harm", List.of("kind", "dealt", "taken")),
            new Event("door", List.of("room")),
            new Event("room", List.of("floor", "room")),
            new Event("event", List.of("event")),
            new Event("stock", List.of("reward", "price")),
            new Event("gain", List.of("reward")),
            new Event("grow", List.of("maxHp")),
            new Event("floorEnd", List.of("heroHp", "gold", "deck")),
            new Event("retry", List.of("attempt")));

    public static final int TURN_START = 0;
    public static final int DRAW = 1;
    public static final int SHOW = 2;
    public static final int FIRE = 3;
    /** Its cause is a {@link Cause}. */
    public static final int HURT = 4;

    public static final int TURN_END = 5;
    /** The count over all dice, just before each turn's end. */
    public static final int FACES = 6;
    /** A face has changed, {@link #BY_HERO} or {@link #BY_GAME}. */
    public static final int WRITE = 7;
    /** An effect has changed something other than by taking HP. */
    public static final int CHANGE = 8;

    public static final int PASSIVE = 9;
    public static final int GAMBLE = 10;
    public static final int REPEAT = 11;
    /** Every enemy has shown its intent. This is the first's, as a position in its routine. */
    public static final int INTENT = 12;

    public static final int PHASE = 13;
    public static final int FIGHT_START = 14;
    public static final int FIGHT_END = 15;
    public static final int OFFER = 16;
    public static final int BONUS = 17;
    public static final int ENEMY_ACTS = 18;

    // The steps of the arithmetic that the next HURT or CHANGE is the result of.
    public static final int AMOUNT = 19;
    /** Its value is the bits of a float. */
    public static final int MODIFY = 20;

    public static final int SOAK = 21;

    /** An effect or a keyword has moved a card. It is from {@link #NEW} if an effect has made it. */
    public static final int MOVE = 22;

    public static final int ENTER = 23;
    public static final int EXIT = 24;
    public static final int INTERRUPT = 25;
    public static final int GAIN_DIE = 26;
    public static final int COUNTDOWN = 27;

    /** With each {@link #HURT}: the kind of enemy that has taken HP from the hero, or has lost some. */
    public static final int HARM = 28;

    // Between the fights of a map.
    public static final int DOOR = 29;
    public static final int ROOM = 30;
    public static final int EVENT = 31;
    public static final int STOCK = 32;

    /** An effect has given a reward, which the player did not choose. */
    public static final int GAIN = 33;

    public static final int GROW = 34;
    public static final int FLOOR_END = 35;

    /** A run has ended without the fight that is studied, and another begins. */
    public static final int RETRY = 36;

    /** In place of a kind of enemy, for the hero. */
    public static final int NO_ENEMY = -1;

    public static final int BY_HERO = 0;
    /** Who writes a face when the player does not: an enemy and the gate alike. */
    public static final int BY_GAME = 1;

    /** In place of a zone. */
    public static final int NEW = -1;

    private @Nullable Listener listener;
    /** A bit for each event that it wants. */
    private long asked;

    /** Those of them that it is told now. */
    private long wanted;

    public void listen(@Nullable Listener next) {
        listener = next;
        asked = 0;
        for (int event = 0; next != null && event < ALL.size(); event++) {
            asked |= next.wants(event) ? 1L << event : 0;
        }
        wanted = asked;
    }

    /** Whether what follows only leads up to the part of the game that is measured. */
    public void setLeadUp(boolean leadUp) {
        wanted = leadUp && listener != null && !listener.followsLeadUp() ? 0 : asked;
    }

    public boolean isWanted(int event) {
        return (wanted & 1L << event) != 0;
    }

    public void tell(int event, int first, int second, int third) {
        if (isWanted(event) && listener != null) {
            listener.on(event, first, second, third);
        }
    }
}

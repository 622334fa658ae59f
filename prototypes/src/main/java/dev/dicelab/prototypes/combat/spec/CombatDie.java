package dev.dicelab.prototypes.combat.spec;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * One die, as it starts.
 *
 * @param kind its key in the file, which several dice may share
 * @param faces in ring order, as {@link Face} codes
 * @param spare whether it comes into the pool only when an effect or a status gives one more
 */
public record CombatDie(String name, String kind, Role role, List<Integer> faces, boolean spare) {
    public static final String NUMBER = "number";
    public static final String ELEMENT = "element";

    /** The most that a pool can have at once, beyond its own. */
    public static final int SPARES = 12;

    public enum Role {
        /** Its face picks the card that fires. */
        PICKS,
        /** Its face may match the picked card, and a card on it fires too. */
        MATCHES,
        /** It is spent, or used for the card that it shows. */
        POOL
    }

    /** What a die does when it lands on a blank. */
    public enum Blanks {
        TUMBLE,
        MISS,
        RELAND
    }

    /** A bit for each of the dice that passes a test. */
    public static long bits(List<CombatDie> dice, Predicate<CombatDie> test) {
        return IntStream.range(0, dice.size())
                .filter(die -> test.test(dice.get(die)))
                .mapToLong(die -> 1L << die)
                .sum();
    }

    /** The name of its luck. No name that a designer gives it can be that of the deck's luck, or the enemy's. */
    public String stream() {
        return name.equals(NUMBER) || name.equals(ELEMENT) ? name : "dice." + name;
    }
}

package dev.dicelab.prototypes.match;

import dev.dicelab.core.random.RandomStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The six dice as they lie, and the holds that the latest throw offers. A mask has bit 0 for the first die. */
final class Throw {
    static final int MAX_HOLDS = Cup.ALL;

    private final int[] faces = new int[FaceSets.DICE];

    private Cup cup;
    private int thrown;
    /** Entries of {@link HoldLists}. */
    private int[] holds = {};

    /** A bit for each mask among the holds, and by those masks their points. */
    private long listed;

    private final int[] points = new int[Cup.ALL + 1];

    Throw(Cup cup) {
        this.cup = cup;
    }

    /** Throws the dice of a mask. Every die uses up its draw, thrown or not, so that each keeps its own luck. */
    void roll(Cup whose, int mask, RandomStream luck) {
        for (int die = 0; die < FaceSets.DICE; die++) {
            if ((mask >>> die & 1) != 0) {
                faces[die] = whose.roll(die, luck);
            } else {
                luck.skip();
            }
        }
        read(whose, mask);
    }

    /** Lays the dice of a mask down as given, in place of a throw. */
    void place(Cup whose, int mask, int[] given) {
        System.arraycopy(given, 0, faces, 0, FaceSets.DICE);
        read(whose, mask);
    }

    private void read(Cup whose, int mask) {
        cup = whose;
        thrown = mask;
        holds = whose.lists.of(mask, faces);
        long masks = 0;
        for (int hold : holds) {
            masks |= 1L << (hold & Cup.ALL);
            points[hold & Cup.ALL] = HoldLists.points(hold);
        }
        listed = masks;
    }

    int holdCount() {
        return holds.length;
    }

    int hold(int index) {
        return holds[index] & Cup.ALL;
    }

    boolean isListed(int mask) {
        return (mask & ~Cup.ALL) == 0 && (listed >>> mask & 1) != 0;
    }

    /** Whether all the dice of a mask were just thrown and score, be it listed or not. If so, {@link #points} knows it too. */
    boolean scores(int mask) {
        if (isListed(mask)) {
            return true;
        }
        if ((mask & ~thrown) != 0) {
            return false;
        }
        points[mask] = cup.points(mask, faces);
        return points[mask] > 0;
    }

    /** The points of a hold that scores, or of holding nothing. */
    int points(int mask) {
        return points[mask];
    }

    int thrown() {
        return thrown;
    }

    /** The dice to throw after a hold. */
    int next(int held) {
        return held == thrown ? Cup.ALL : thrown ^ held;
    }

    double bustChance(int held) {
        return cup.bustChance(next(held));
    }

    List<Integer> faces() {
        return IntStream.of(faces).boxed().toList();
    }

    int jokers() {
        return IntStream.range(0, FaceSets.DICE)
                .filter(die -> cup.shown(die, faces[die]) == FaceSets.JOKER)
                .map(die -> 1 << die)
                .sum();
    }

    /** What a die shows, in a word. */
    String word(int die) {
        return cup.shown(die, faces[die]) == FaceSets.JOKER ? "joker" : Integer.toString(faces[die]);
    }

    /** The dice of a mask by face. Where a face shows on dice of different kinds, each gets its name. */
    String words(int mask) {
        return dice(mask)
                .boxed()
                .map(die -> word(die)
                        + (dice(thrown & ~cup.like(die))
                                        .anyMatch(other -> word(other).equals(word(die)))
                                ? " (" + cup.dice.get(die).name() + ")"
                                : ""))
                .sorted()
                .collect(Collectors.joining(" "));
    }

    static IntStream dice(int mask) {
        return IntStream.range(0, FaceSets.DICE).filter(die -> (mask >>> die & 1) != 0);
    }

    void copyInto(Throw other) {
        other.place(cup, thrown, faces);
    }
}

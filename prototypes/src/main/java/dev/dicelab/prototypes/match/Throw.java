package dev.dicelab.prototypes.match;

import dev.dicelab.core.random.RandomStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The six dice as they lie, and the holds that the latest throw offers. A mask has bit 0 for the first die. */
final class Throw {
    static final int MAX_HOLDS = Cup.ALL;

    private final int[] faces = new int[FaceSets.DICE];

    /** Each hold as a number that is smaller the earlier it is listed: its points negated, its size, its mask. */
    private final int[] holds = new int[MAX_HOLDS];

    /** By mask, for the parts of {@link #useful}: the set of faces, and the dice that would have to be held first. */
    private final int[] sets = new int[Cup.ALL + 1];

    private final int[] lower = new int[Cup.ALL + 1];

    /** By die: the dice before it that are of its kind and show its face. */
    private final int[] twins = new int[FaceSets.DICE];

    private Cup cup;
    private int thrown;

    /** The dice that are in some hold. */
    private int useful;

    private int holdCount;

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
        int set = FaceSets.EMPTY;
        // Eight bits for each face: the mask of the dice that show it.
        long showing = 0;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int die = Integer.numberOfTrailingZeros(rest);
            int face = cup.shown(die, faces[die]);
            set = FaceSets.with(set, face);
            twins[die] = (int) (showing >>> (8 * face)) & cup.like(die);
            showing |= 1L << (8 * face + die);
        }
        useful = 0;
        for (int rest = cup.holds.usefulFaces(set); rest != 0; rest &= rest - 1) {
            useful |= (int) (showing >>> (8 * Integer.numberOfTrailingZeros(rest))) & Cup.ALL;
        }
        listHolds();
    }

    /** Goes through the parts of the useful dice in ascending order, so that each builds on one that came before. */
    private void listHolds() {
        holdCount = 0;
        for (int held = useful & -useful; held != 0; held = (held - useful) & useful) {
            int die = Integer.numberOfTrailingZeros(held);
            int rest = held & (held - 1);
            sets[held] = FaceSets.with(sets[rest], cup.shown(die, faces[die]));
            lower[held] = lower[rest] | twins[die];
            if (isListed(held)) {
                int hold = -points(held) << 9 | Integer.bitCount(held) << 6 | held;
                int at = holdCount++;
                for (; at > 0 && holds[at - 1] > hold; at--) {
                    holds[at] = holds[at - 1];
                }
                holds[at] = hold;
            }
        }
    }

    int holdCount() {
        return holdCount;
    }

    int hold(int index) {
        return holds[index] & Cup.ALL;
    }

    /** Whether all the dice of a mask were just thrown and score. */
    boolean scores(int mask) {
        return (mask & ~useful) == 0 && points(mask) > 0;
    }

    /** Of holds that differ only in which of some like dice they take, the one with the lowest dice is listed. */
    boolean isListed(int mask) {
        return scores(mask) && (lower[mask] & ~mask) == 0;
    }

    /** The points of a hold that scores, or of holding nothing. */
    int points(int mask) {
        return cup.holds.points(sets[mask]);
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

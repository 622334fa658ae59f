package dev.dicelab.prototypes.match;

import dev.dicelab.core.random.RandomStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The six dice as they lie, and the holds that the latest throw offers. A mask has bit 0 for the first die. */
final class Throw {
    static final int MAX_HOLDS = SeatDice.ALL;

    private final int[] faces = new int[FaceSets.DICE];

    private SeatDice seatDice;
    private int thrown;
    // Where its holds are, in the seat's lists.
    private int[] store;
    private int handle;

    Throw(SeatDice seatDice) {
        this.seatDice = seatDice;
        this.store = seatDice.lists.store();
    }

    /** Throws the dice of a mask. Every die uses up its draw, thrown or not, so that each keeps its own luck. */
    void roll(SeatDice whose, int mask, RandomStream luck) {
        for (int die = 0; die < FaceSets.DICE; die++) {
            // A branch on the mask would often be mispredicted.
            faces[die] ^= (faces[die] ^ whose.roll(die, luck)) & -(mask >>> die & 1);
        }
        read(whose, mask);
    }

    /** Lays the dice of a mask down as given, in place of a throw. */
    void place(SeatDice whose, int mask, int[] given) {
        System.arraycopy(given, 0, faces, 0, FaceSets.DICE);
        read(whose, mask);
    }

    private void read(SeatDice whose, int mask) {
        seatDice = whose;
        thrown = mask;
        handle = whose.lists.of(mask, faces);
        store = whose.lists.store();
    }

    int holdCount() {
        return HoldLists.count(handle);
    }

    /** After the last hold comes 0, for holding nothing. */
    int hold(int index) {
        return store[HoldLists.start(handle) + index] & SeatDice.ALL;
    }

    int holdPoints(int index) {
        return HoldLists.points(store[HoldLists.start(handle) + index]);
    }

    /** The points of any dice, be their hold listed or not; 0 unless all were just thrown and score. */
    int points(int mask) {
        return (mask & ~thrown) == 0 ? seatDice.points(mask, faces) : 0;
    }

    int thrown() {
        return thrown;
    }

    /** The dice to throw after a hold. */
    int next(int held) {
        return held == thrown ? SeatDice.ALL : thrown ^ held;
    }

    double bustChance(int held) {
        return seatDice.bustChance(next(held));
    }

    List<Integer> faces() {
        return IntStream.of(faces).boxed().toList();
    }

    int jokers() {
        return IntStream.range(0, FaceSets.DICE)
                .filter(die -> seatDice.shown(die, faces[die]) == FaceSets.JOKER)
                .map(die -> 1 << die)
                .sum();
    }

    /** What a die shows, in a word. */
    String word(int die) {
        return seatDice.shown(die, faces[die]) == FaceSets.JOKER ? "joker" : Integer.toString(faces[die]);
    }

    /** The dice of a mask by face. Where a face shows on dice of different kinds, each gets its name. */
    String words(int mask) {
        return dice(mask)
                .boxed()
                .map(die -> word(die)
                        + (dice(thrown & ~seatDice.like(die))
                                        .anyMatch(other -> word(other).equals(word(die)))
                                ? " (" + seatDice.dice.get(die).name() + ")"
                                : ""))
                .sorted()
                .collect(Collectors.joining(" "));
    }

    static IntStream dice(int mask) {
        return IntStream.range(0, FaceSets.DICE).filter(die -> (mask >>> die & 1) != 0);
    }

    void copyInto(Throw other) {
        System.arraycopy(faces, 0, other.faces, 0, FaceSets.DICE);
        other.seatDice = seatDice;
        other.thrown = thrown;
        other.store = store;
        other.handle = handle;
    }
}

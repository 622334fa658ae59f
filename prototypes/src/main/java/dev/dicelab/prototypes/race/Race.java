package dev.dicelab.prototypes.race;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;

/**
 * The terms of a race.
 *
 * @param opening the least that a seat with no points can bank; at most the target
 * @param stake what each seat pays in
 */
public record Race(int target, FirstThrower firstThrower, int maxTurns, int opening, int stake) {
    public static final int MAX_TARGET = 100_000;

    private static final Key<Integer> TARGET =
            Key.of("targetScore", Shape.whole(1, MAX_TARGET), "The score that wins.");
    private static final Key<FirstThrower> FIRST_THROWER = Key.word("firstThrower", FirstThrower.RANDOM, "Who starts.");
    private static final Key<Integer> MAX_TURNS = Key.of(
                    "maxTurns",
                    Shape.whole(1, 1_000_000),
                    "Both seats' turns together, after which there is no winner.")
            .byDefault("1000, or more for a high target");
    private static final Key<Integer> STAKE = Key.of("stake", Shape.whole(0, 1_000_000_000), "What each seat pays in.")
            .orElse(0);

    public enum FirstThrower {
        RANDOM,
        FIRST,
        SECOND;

        /** The chance that it is the first seat. */
        double firstSeatChance() {
            return this == RANDOM ? 0.5 : this == FIRST ? 1 : 0;
        }
    }

    public static Keys keys(int defaultTarget) {
        return Keys.of(TARGET.orElse(defaultTarget), FIRST_THROWER, MAX_TURNS, STAKE);
    }

    /**
     * Reads the {@link #keys} of a prototype.
     *
     * @param pointsPerTurn far fewer than even random play gains in a turn, which sets the default of {@code maxTurns}
     */
    public static Race read(Setting file, int defaultTarget, double pointsPerTurn, int opening) {
        int target = TARGET.find(file).orElse(defaultTarget);
        return new Race(
                target,
                FIRST_THROWER.in(file),
                MAX_TURNS.find(file).orElse(Math.max(1000, (int) (target / pointsPerTurn))),
                Math.min(opening, target),
                STAKE.in(file));
    }
}

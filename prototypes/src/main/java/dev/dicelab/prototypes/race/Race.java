package dev.dicelab.prototypes.race;

import dev.dicelab.core.settings.Setting;
import java.util.List;

/**
 * The terms of a race.
 *
 * @param opening the least that a seat with no points can bank; at most the target
 * @param stake what each seat pays in
 */
public record Race(int target, FirstThrower firstThrower, int maxTurns, int opening, int stake) {
    public static final List<String> KEYS = List.of("targetScore", "firstThrower", "maxTurns", "stake");
    public static final int MAX_TARGET = 100_000;

    private static final int MAX_TURNS = 1_000_000;
    private static final int MAX_STAKE = 1_000_000_000;

    public enum FirstThrower {
        RANDOM,
        FIRST,
        SECOND;

        /** The chance that it is the first seat. */
        double firstSeatChance() {
            return this == RANDOM ? 0.5 : this == FIRST ? 1 : 0;
        }
    }

    /**
     * Reads the {@link #KEYS} of a prototype.
     *
     * @param pointsPerTurn far fewer than even random play gains in a turn, which sets the default of {@code maxTurns}
     */
    public static Race read(Setting file, int defaultTarget, double pointsPerTurn, int opening) {
        int target = file.integer("targetScore", 1, MAX_TARGET, defaultTarget);
        return new Race(
                target,
                file.find("firstThrower")
                        .map(word -> word.choice(FirstThrower.class))
                        .orElse(FirstThrower.RANDOM),
                file.integer("maxTurns", 1, MAX_TURNS, Math.max(1000, (int) (target / pointsPerTurn))),
                Math.min(opening, target),
                file.integer("stake", 0, MAX_STAKE, 0));
    }
}

package dev.dicelab.prototypes.match;

import java.util.List;

/**
 * How an open match stands: always just after a throw in which something scores. This is public API; later releases
 * may add fields, so do not make one.
 *
 * @param names by seat
 * @param scores banked, by seat
 * @param player who is to move
 * @param holds the masks of the dice that can be held, most points first; of like dice, the lowest
 */
public record MatchStatus(
        List<String> names,
        List<Long> scores,
        long player,
        int turn,
        int roll,
        long turnScore,
        List<Integer> faces,
        int rolledMask,
        List<Integer> holds) {}

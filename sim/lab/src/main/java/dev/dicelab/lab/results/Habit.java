package dev.dicelab.lab.results;

import dev.dicelab.lab.json.Fields.OneLine;
import dev.dicelab.lab.stats.Estimate;

/**
 * A kind of move that a learner makes clearly more or less often than a script does, in times a game.
 *
 * @param cell the id of the learner's
 * @param policy the script's name
 */
public record Habit(
        String cell,
        String policy,
        String move,
        @OneLine Estimate script,
        @OneLine Estimate expert) {}

package dev.dicelab.prototypes.match;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.settings.Setting;

/** {@code game: match}. */
public final class MatchType implements GameType {
    private static final int MAX_TARGET = 100_000;
    private static final int MAX_TURNS = 1_000_000;

    @Override
    public String name() {
        return "match";
    }

    @Override
    public Game load(Setting file) {
        file.allowBesideHeader("targetScore", "firstThrower", "maxTurns");
        int target = file.integer("targetScore", 1, MAX_TARGET, 2000);
        return new DiceMatch(
                target,
                file.find("firstThrower")
                        .map(word -> word.choice(DiceMatch.FirstThrower.class))
                        .orElse(DiceMatch.FirstThrower.RANDOM),
                // Even random play needs only about one turn for every 100 points of the target.
                file.integer("maxTurns", 1, MAX_TURNS, Math.max(1000, target / 10)));
    }
}

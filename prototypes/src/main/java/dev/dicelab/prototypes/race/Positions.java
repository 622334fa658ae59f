package dev.dicelab.prototypes.race;

import dev.dicelab.core.settings.Setting;
import java.util.List;
import java.util.stream.Stream;

/** Reads the part of a position that all races share. */
final class Positions {
    private Positions() {}

    static RaceState read(RaceGame game, Setting described) {
        described.allow(
                Stream.concat(Stream.of("seat", "score", "theirScore", "turnScore"), game.positionKeys().stream())
                        .toList());
        int seat = described
                .find("seat")
                .map(word -> word.indexIn(List.of("first", "second")))
                .orElse(0);
        int score = banked(game, described, "score");
        int theirScore = banked(game, described, "theirScore");
        int turnScore = points(game, described, "turnScore", BestTurn.CAP);
        return game.position(described, board -> board.pose(seat, score, theirScore, turnScore));
    }

    private static int banked(RaceGame game, Setting described, String key) {
        int score = points(game, described, key, game.race().target() - 1);
        if (score > 0 && score < game.race().opening()) {
            throw described
                    .get(key)
                    .error("no seat can have banked less than the opening minimum of "
                            + game.race().opening());
        }
        return score;
    }

    private static int points(RaceGame game, Setting described, String key, int most) {
        int points = described.integer(key, 0, most, 0);
        if (points % game.unit() != 0) {
            throw described.get(key).error(points + " cannot come about: every score is a multiple of " + game.unit());
        }
        return points;
    }
}

package dev.dicelab.lab.results;

import dev.dicelab.lab.stats.Estimate;

/**
 * The win rates that a charter allows, for a report to show its figures against.
 *
 * @param game empty if the charter is for any
 */
public record WinBand(String charter, String game, double min, double max) {
    public enum Place {
        INSIDE,
        OUTSIDE,
        UNCLEAR
    }

    public boolean covers(CellResult cell) {
        return game.isEmpty() || game.equals(cell.game());
    }

    /** Unclear unless the whole interval is on one side of each edge. */
    public Place place(Estimate winRate) {
        if (winRate.low() >= min && winRate.high() <= max) {
            return Place.INSIDE;
        }
        return winRate.high() < min || winRate.low() > max ? Place.OUTSIDE : Place.UNCLEAR;
    }
}

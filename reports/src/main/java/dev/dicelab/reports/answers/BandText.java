package dev.dicelab.reports.answers;

import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.results.WinBand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says how win rates stand to a charter's band. */
public final class BandText {
    private BandText() {}

    /** Null unless the band is for the game of these cells. */
    public static @Nullable WinBand forGame(@Nullable WinBand band, Lineup lineup) {
        return band != null && band.covers(lineup.baseline()) ? band : null;
    }

    /** A band is meant for the player that was asked for, and not for a second opinion. */
    public static @Nullable WinBand forPlayer(@Nullable WinBand band, Lineup player, List<Lineup> players) {
        return Lineup.isSecondOpinion(players) && player.baseline().isLearnt() ? null : band;
    }

    /** "6 of the 15 are in band (50% to 70%)". */
    public static String count(Lineup lineup, WinBand band) {
        List<String> names = lineup.cells().stream()
                .filter(cell -> band.place(cell.winRate()) == WinBand.Place.INSIDE)
                .map(lineup::name)
                .toList();
        int inside = names.size();
        long near = lineup.cells().stream()
                .filter(cell -> band.place(cell.winRate()) == WinBand.Place.UNCLEAR)
                .count();
        int all = lineup.cells().size();
        String range = " band (" + Phrases.band(band) + ")";
        if (all == 1) {
            return (inside == 1
                            ? "that is in"
                            : near == 1 ? "that is too near an edge to tell if it is in" : "that is out of")
                    + range;
        }
        if (inside == all) {
            return (all == 2 ? "both" : "all") + " are in" + range;
        }
        String clearly = near == 0 ? "" : " clearly";
        String which = inside == 0
                ? "none is" + clearly
                : inside == 1
                        ? "only " + names.get(0) + " is" + clearly
                        : Numbers.grouped(inside) + " of the " + Numbers.grouped(all) + " are";
        return which + " in" + range
                + (near == 0
                        ? ""
                        : ", and " + Numbers.grouped(near) + (near == 1 ? " is" : " are")
                                + " too near an edge to tell");
    }
}

package dev.dicelab.lab.tally;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.detail.DetailTable;
import dev.dicelab.core.detail.Notes;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Reason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Counts what decided each seat's choices, such as which rule of its script. */
final class ReasonWatcher {
    private final Notes notes;
    private final int firstTable;

    /** By seat and reason. */
    private final long[][] counts;

    /** Its tables, one for each seat, are numbered from {@code firstTable}. */
    ReasonWatcher(List<Seat> seats, Notes notes, int firstTable) {
        this.notes = notes;
        this.firstTable = firstTable;
        counts = seats.stream()
                .map(seat -> new long[seat.policy().reasons().size()])
                .toArray(long[][]::new);
    }

    static List<DetailTable> tables(Game game, List<Seat> seats) {
        List<DetailTable> tables = new ArrayList<>();
        for (Seat seat : seats) {
            List<Reason> reasons = seat.policy().reasons();
            tables.add(new DetailTable(
                    tables.isEmpty() ? "rules" : "opponentRules",
                    "What decided the choices of " + seat.name()
                            + (seats.size() == 1
                                    ? ""
                                    : tables.isEmpty() ? ", in the first seat" : ", in the second seat"),
                    "Rule",
                    row -> reasons.get(row).words(game),
                    List.of(
                            DetailTable.mean("decided", "Choices a game"),
                            DetailTable.rate("decidedIn", "Games in which it decides"))));
        }
        return tables;
    }

    void decided(int seat, int reason) {
        if (reason != Player.NO_REASON) {
            counts[seat][reason]++;
        }
    }

    void finished() {
        for (int seat = 0; seat < counts.length; seat++) {
            for (int reason = 0; reason < counts[seat].length; reason++) {
                notes.add(firstTable + seat, reason, 0, counts[seat][reason]);
                notes.add(firstTable + seat, reason, 1, counts[seat][reason] > 0 ? 1 : 0);
            }
            Arrays.fill(counts[seat], 0);
        }
    }
}

package dev.dicelab.lab.tally;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.detail.DetailTable;
import dev.dicelab.core.detail.Explained;
import dev.dicelab.core.detail.Notes;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Listener;
import dev.dicelab.core.grid.Gridded;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Notes what can be said of any game's decisions, and passes everything on to the game's own watcher. */
final class ChoiceWatcher implements Watcher {
    private final int turnsMeasure;
    private final Notes notes;
    private final int verbTable;
    private final @Nullable Watcher own;
    private final @Nullable Gridded gridded;
    private final ReasonWatcher reasons;
    private final int[] uses;
    private final int[] tabled;
    private final int[] actions;
    private final double[] measures;
    private long realChoices;
    private long options;

    /** Its tables are numbered from {@code firstTable}. */
    ChoiceWatcher(
            Game game, int turnsMeasure, Notes notes, int firstTable, ReasonWatcher reasons, @Nullable Watcher own) {
        this.reasons = reasons;
        this.turnsMeasure = turnsMeasure;
        this.notes = notes;
        this.verbTable = firstTable;
        this.own = own;
        this.gridded = game instanceof Gridded ability ? ability : null;
        this.uses = new int[game.verbs().size()];
        this.tabled = IntStream.range(0, uses.length)
                .filter(verb -> !(game instanceof Explained explained) || explained.tablesVerb(verb))
                .toArray();
        this.actions = new int[game.maxActions()];
        this.measures = new double[game.measures().size()];
    }

    static List<DetailTable> tables(Game game) {
        return List.of(
                new DetailTable(
                        "verbs",
                        "Use of each verb",
                        "Verb",
                        game.verbs()::get,
                        List.of(
                                DetailTable.mean("uses", "Uses a game"),
                                DetailTable.rate("used", "Games that use it"))),
                new DetailTable(
                        "choices",
                        "Real choices: decisions with more than one legal action",
                        "Verbs",
                        row -> "all",
                        List.of(
                                DetailTable.ratio("perTurn", "Choices a turn"),
                                DetailTable.ratio("options", "Actions to choose from"))));
    }

    @Override
    public @Nullable Listener listener() {
        return own == null ? null : own.listener();
    }

    @Override
    public void began(long gameIndex) {
        if (own != null) {
            own.began(gameIndex);
        }
    }

    @Override
    public void decided(int seat, int reason) {
        reasons.decided(seat, reason);
    }

    @Override
    public void chose(GameState state, int action) {
        uses[Actions.verb(action)]++;
        int legal = gridded == null ? Actions.listAll(state, uses.length, actions) : gridded.count(state, actions);
        // 1 if there are several. A branch on that would often be mispredicted.
        int real = (1 - legal) >>> 31;
        realChoices += real;
        options += legal & -real;
        if (own != null) {
            own.chose(state, action);
        }
    }

    @Override
    public void finished(GameState state, long gameIndex) {
        for (int verb : tabled) {
            notes.add(verbTable, verb, 0, uses[verb]);
            notes.add(verbTable, verb, 1, uses[verb] > 0 ? 1 : 0);
        }
        state.measure(measures, 0);
        notes.add(verbTable + 1, 0, 0, (double) realChoices, measures[turnsMeasure]);
        notes.add(verbTable + 1, 0, 1, options, realChoices);
        Arrays.fill(uses, 0);
        realChoices = options = 0;
        reasons.finished();
        if (own != null) {
            own.finished(state, gameIndex);
        }
    }
}

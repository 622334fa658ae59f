package dev.dicelab.lab.charter;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.probe.Probed;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.ShellLine;
import dev.dicelab.lab.run.GameFailure;
import dev.dicelab.lab.tally.CellTally;
import java.util.ArrayList;
import java.util.List;

/** {@code plays-cleanly}: games run to their end with no error. It also gives the prototype's row of the audit. */
record CleanQuestion(CheckedCell setup) implements Question {
    static CleanQuestion read(Clause clause, Candidate candidate) {
        // A program need have no policy that tries all moves by chance.
        boolean byProgram = candidate.loaded().game().byMoves() == null;
        return new CleanQuestion(byProgram ? candidate.setup(clause) : candidate.explored(clause));
    }

    @Override
    public Evidence settle(CheckRunner checkRunner) {
        Probed.Games games = checkRunner.games(setup);
        if (!setup.cell().hasMoves()) {
            // A program's failure is bad input here too: what it prints has no place in results.
            Metric timeouts = setup.metric(Setting.option("plays-cleanly", Metric.TIMEOUT_RATE));
            CellTally tally = checkRunner.repeat(setup, checkRunner.seed, games.count());
            return clean(games, (long) tally.moments(timeouts).sum(0));
        }
        Endings endings = new Endings();
        try {
            checkRunner.watch(setup.cell().newBatch(endings), setup.cell(), 0, games.count());
        } catch (InputException e) {
            return Evidence.of(
                            false,
                            GameFailure.withoutFolders(e, setup.cell()) + ".",
                            Facts.NONE.with("game", endings.finished))
                    .withCommand(
                            "replay",
                            ShellLine.replay(setup.recipe(), setup.cell(), checkRunner.seed, endings.finished))
                    .withAudit(List.of(cleanly(false)))
                    .demanding("Games run to their end with no error.", List.of());
        }
        return clean(games, endings.timeouts);
    }

    private Evidence clean(Probed.Games games, long timeouts) {
        List<Probed.Trait> row = new ArrayList<>(List.of(cleanly(true)));
        if (setup.cell().game().byMoves() instanceof Probed game) {
            row.addAll(game.audit(games));
        }
        return Evidence.of(
                        true,
                        Numbers.grouped(games.count()) + " games under "
                                + setup.cell().players() + " ended with no error"
                                + (timeouts == 0
                                        ? "."
                                        : ", " + Numbers.grouped(timeouts) + " of them at the limit on turns."),
                        Facts.NONE.with("games", games.count()).with("timeouts", timeouts))
                .withAudit(row);
    }

    private static Probed.Trait cleanly(boolean value) {
        return new Probed.Trait("playsCleanly", "Plays cleanly", Facts.value(value));
    }

    private static final class Endings implements Watcher {
        private long finished;
        private long timeouts;

        @Override
        public void finished(GameState state, long gameIndex) {
            finished++;
            timeouts += state.outcome() == Outcome.TIMEOUT ? 1 : 0;
        }
    }
}

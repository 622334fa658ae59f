package dev.dicelab.lab.charter;

import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.probe.ProbeOutcome;
import dev.dicelab.core.probe.Probed;
import dev.dicelab.lab.cell.ShellLine;

/** A kind of clause that the game itself answers. */
record ProbeQuestion(CheckedCell setup, Probed.Probe probe) implements Question {
    static ProbeQuestion read(String check, Clause clause, Candidate candidate) {
        CheckedCell setup = candidate.explored(clause);
        if (!(setup.cell().game().byMoves() instanceof Probed game)) {
            throw clause.check().error("this game has no such check");
        }
        return new ProbeQuestion(setup, game.probe(check, clause.body()));
    }

    @Override
    public Evidence settle(CheckRunner checkRunner) {
        ProbeOutcome outcome = probe.prove(checkRunner.games(setup));
        Facts facts = outcome.game().isEmpty()
                ? outcome.facts()
                : outcome.facts().with("game", outcome.game().getAsLong());
        Evidence evidence =
                Evidence.of(outcome.holds(), outcome.sentence(), facts).demanding(outcome.demand());
        return outcome.game().isEmpty()
                ? evidence
                : evidence.withCommand(
                        "replay",
                        ShellLine.replay(
                                setup.recipe(),
                                setup.cell(),
                                checkRunner.seed,
                                outcome.game().getAsLong()));
    }
}

package dev.dicelab.lab.command;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.conformance.Promise;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** The conformance test of a program: what a run checks of a few games, for all of a range. */
final class ProgramExamination {
    private static final String SEED = "1";
    private static final int GAMES = 200;

    private final CommandBatch batch;
    private final int width;
    private final double[] rows;

    private ProgramExamination(CommandGame game, List<Seat> seats) {
        batch = new CommandBatch(game.programs(), game.launch(), game.request(seats), "conform");
        width = game.measures().size();
        rows = new double[GAMES * width];
    }

    static List<Promise> examine(CommandGame game, List<Seat> seats) {
        ProgramExamination exam = new ProgramExamination(game, seats);
        Promise answers = Promise.tested("answers", "The program answers for every game, in order.", exam::answers);
        return answers.verdict() == Promise.Verdict.FAIL
                ? List.of(answers)
                : List.of(
                        answers,
                        Promise.tested("repeats", "A seed gives one game, whatever came before.", exam::repeats),
                        Promise.tested("varies", "Other seeds give other games.", exam::varies));
    }

    private void answers() {
        onANewProgram(program -> batch.playRange(program, SEED, 0, GAMES, rows));
    }

    private void repeats() {
        onANewProgram(program -> new Sample(batch.request(), SEED, 0, GAMES, rows, GAMES)
                .requireSameFrom(program, "when it was started again and asked backwards"));
    }

    private void varies() {
        if (Arrays.equals(rows, 0, rows.length - width, rows, width, rows.length)) {
            throw new Promise.NotKept(
                    Promise.Verdict.UNSHOWN,
                    "all " + GAMES + " games had the same answer, which is right only in a game of no luck");
        }
    }

    private void onANewProgram(Consumer<Program> test) {
        Program program = batch.programs().borrowNew(batch.launch());
        try {
            program.prepare(batch.request());
            test.accept(program);
        } catch (ProgramFault fault) {
            // What a program that stopped has written to standard error is for the terminal, and not for results.
            throw fault.kind == ProgramFault.Kind.WRONG
                    ? new Promise.NotKept(Promise.Verdict.FAIL, batch.account(fault, SEED))
                    : batch.failure(fault, program, SEED, "");
        } finally {
            batch.programs().discard(program);
        }
    }
}

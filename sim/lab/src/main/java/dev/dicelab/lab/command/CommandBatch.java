package dev.dicelab.lab.command;

import dev.dicelab.core.batch.Batch;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Words;
import java.util.stream.LongStream;

/**
 * Has a program play a range of games, and trusts the answers only once some have come out the same again.
 *
 * @param cell what a fault that ends the whole run calls these games
 */
record CommandBatch(Programs programs, Launch launch, CellRequest request, String cell) implements Batch {
    /** Of each range. A win or a loss that is left to chance comes out the same in all with a chance of 1 in 65,536. */
    private static final int ASKED_AGAIN = 16;

    @Override
    public void play(String seed, long first, int count, double[] rows) {
        Program program = programs.borrow(launch);
        boolean sound = false;
        try {
            program.prepare(request);
            playRange(program, seed, first, count, rows);
            Sample sample = new Sample(request, seed, first, count, rows, ASKED_AGAIN);
            sample.requireSameFrom(program, "when asked again");
            requireSameAsAtFirst(program, sample);
            sound = true;
        } catch (ProgramFault fault) {
            throw failure(fault, program, seed, "");
        } finally {
            if (sound) {
                programs.giveBack(launch, program);
            } else {
                programs.discard(program);
            }
        }
    }

    void playRange(Program program, String seed, long first, int count, double[] rows) {
        try {
            program.play(request, seed, LongStream.range(first, first + count).toArray(), rows);
        } catch (ProgramFault fault) {
            if (fault.kind != ProgramFault.Kind.STOPPED || fault.game == first + count - 1) {
                throw fault;
            }
            programs.discard(program);
            throw pinpoint(fault, program, seed, first + count);
        }
    }

    /**
     * The first games of the whole run must still come out as they did. They do not if a program keeps something of
     * other settings, or draws luck once as it starts; results would then depend on which program had played what.
     */
    private void requireSameAsAtFirst(Program program, Sample own) {
        programs.firstSample(launch, own).ifPresent(first -> {
            try {
                first.requireSameFrom(program, "when the run's first games were asked again after these");
            } catch (ProgramFault fault) {
                throw failure(fault, program, first.seed, "");
            }
        });
    }

    /**
     * A program that holds its answers back loses them when it stops, so the first game with no answer need not be the
     * one at fault. A new program is asked for the rest one at a time.
     */
    private InputException pinpoint(ProgramFault stop, Program stopped, String seed, long end) {
        Program fresh = programs.borrowNew(launch);
        double[] row = new double[request.figures().measures().size()];
        try {
            fresh.prepare(request);
            for (long game = stop.game; game < end; game++) {
                fresh.play(request, seed, new long[] {game}, row);
            }
        } catch (ProgramFault again) {
            if (again.game != ProgramFault.NO_GAME && again.kind != ProgramFault.Kind.REFUSED) {
                return failure(again, fresh, seed, "");
            }
        } finally {
            programs.discard(fresh);
        }
        return failure(
                stop,
                stopped,
                seed,
                ". That is the first game with no answer; a new program, asked for it and the rest one at a time, did not fail");
    }

    InputException failure(ProgramFault fault, Program program, String seed, String remark) {
        programs.discard(program);
        String message = account(fault, seed) + remark + program.pipes.lastWords();
        if (fault.kind != ProgramFault.Kind.REFUSED) {
            programs.condemn(fault.game, cell + ": " + message);
        }
        return new InputException(message, fault);
    }

    String account(ProgramFault fault, String seed) {
        return (fault.game == ProgramFault.NO_GAME
                        ? "in the handshake, "
                        : "in game " + fault.game + " of seed " + Words.quote(seed) + " (sent as "
                                + CellRequest.seed(Seeds.of(seed), fault.game) + "), ")
                + fault.problem();
    }
}

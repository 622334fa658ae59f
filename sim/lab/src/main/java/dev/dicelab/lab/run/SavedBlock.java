package dev.dicelab.lab.run;

import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.saved.SavedGames;
import dev.dicelab.lab.saved.SavedWork;
import dev.dicelab.lab.saved.Span;
import dev.dicelab.lab.tally.Packed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/**
 * The saved games of one block. Their sums are kept apart at the counts at which a precision is looked at, and at every
 * count that was asked for. So a later run can stop at any of those, and one that stops between two plays only the
 * games since the first of them again.
 */
final class SavedBlock {
    /** A large job keeps only every so many looks apart, or its saved games would be many times its results. */
    private static final int LARGE_JOB_CELLS = 4 * CellBlock.CELLS;

    private static final int LARGE_JOB_STRIDE = 4;

    private final CellBlock block;
    private final SavedGames savedGames;
    private final int stride;
    private final long to;

    /** The block is one of a job with this many cells, which is being played up to {@code to}. */
    SavedBlock(SavedWork work, CellBlock block, int jobCells, long to) {
        this.block = block;
        this.stride = jobCells > LARGE_JOB_CELLS ? LARGE_JOB_STRIDE : 1;
        this.to = to;
        savedGames = Uncheck.get(() -> work.savedGames(
                key(block, work),
                block.job().cells().stream()
                        .flatMap(cell -> cell.game().outsideFiles().stream())
                        .toList()));
    }

    /**
     * A policy is told the name of its opponent, so the names count too. So do the folder and the
     * whole words of a program, which a resolved prototype does not keep.
     */
    private static byte[] key(CellBlock block, SavedWork work) throws IOException {
        List<String> seats = block.job().cells().stream()
                .flatMap(cell -> cell.seats().stream())
                .map(seat -> seat.name())
                .toList();
        List<String> programs = new ArrayList<>();
        for (Cell cell : block.job().cells()) {
            Optional<String> program = cell.game().program();
            if (program.isPresent()) {
                programs.add(program.get());
                programs.add(work.programCode(cell.extensions().sameProgram()));
            }
        }
        return Bytes.of(out -> {
            out.write(BlockBytes.of(block));
            for (String seat : seats) {
                Packed.write(out, seat);
            }
            for (String program : programs) {
                Packed.write(out, program);
            }
        });
    }

    /** As many as there are of the games from this one on. */
    Optional<SavedGames.Saved> from(long game) {
        return Uncheck.get(() -> savedGames.longest(game, to));
    }

    /** Where a chunk that starts at this game must end at the latest. */
    long limit(long game) {
        return Math.min(savedGames.nextStart(game), nextStop(game));
    }

    void save(Chunk chunk, Played played) {
        boolean last = chunk.to() == to;
        boolean closed = last || block.wants(Job.Extra.ROWS) || chunk.to() == nextStop(chunk.from());
        Uncheck.run(() -> savedGames.add(
                new Span(chunk.from(), chunk.to(), closed),
                played.bytes(),
                last,
                parts -> Played.joined(block, parts)));
    }

    private long nextStop(long game) {
        long stop = 0;
        for (int look = 0; stop <= game || look % stride != 0; look++) {
            stop = Effort.nextLook(stop);
        }
        return stop;
    }
}

package dev.dicelab.lab.cluster;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Extensions;
import dev.dicelab.lab.hunt.bout.Bouts;
import dev.dicelab.lab.run.BlockBytes;
import dev.dicelab.lab.run.Bytes;
import dev.dicelab.lab.run.CellBlock;
import dev.dicelab.lab.run.Chunk;
import dev.dicelab.lab.run.Errand;
import dev.dicelab.lab.run.GameFailure;
import dev.dicelab.lab.run.TrainingTask;
import dev.dicelab.lab.tally.Packed;
import java.io.DataInput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Plays tasks on an executor, for any number of threads. The executor makes it by name, and knows it as a function. */
public final class TaskRunner implements UnaryOperator<byte[]> {
    /** Making a block may take a solver's seconds, and tasks come block after block. */
    private static final int BLOCKS_KEPT = 4;

    // In place of a training.
    private static final int NO_TRAINING = -1;
    private static final int ERRAND = -2;

    private final Map<ByteBuffer, CellBlock> blocks = new LinkedHashMap<>();
    private final CellFactory factory;

    public TaskRunner(List<Path> plugins) {
        this.factory =
                CellFactory.discover(new Extensions(plugins, false, false, Extensions.NONE.timeoutSeconds()), null);
    }

    /** The task of one training. */
    static byte[] task(TrainingTask task) {
        return Bytes.of(out -> {
            Packed.write(out, BlockBytes.of(CellBlock.of(task.cell())));
            Packed.write(out, task.training());
        });
    }

    /** The task of one errand. Only a hunt has any. */
    static byte[] task(Errand errand) {
        return Bytes.of(out -> {
            Packed.write(out, BlockBytes.of(CellBlock.of(errand.cell())));
            Packed.write(out, ERRAND);
            Packed.write(out, errand.request());
        });
    }

    /** The task of playing some chunks of one block. What its learners have learnt goes with it. */
    static byte[] task(List<Chunk> chunks) {
        return Bytes.of(out -> {
            Packed.write(out, BlockBytes.of(chunks.get(0).block()));
            Packed.write(out, NO_TRAINING);
            for (TrainingTask task :
                    TrainingTask.all(chunks.get(0).block().job().cells())) {
                Packed.write(out, task.take());
            }
            Packed.write(out, chunks.size());
            for (Chunk chunk : chunks) {
                Packed.write(out, chunk.from());
                Packed.write(out, chunk.to());
            }
        });
    }

    /** A game that fails would fail anywhere, so that is an answer, and no reason for Spark to try again. */
    @Override
    public byte[] apply(byte[] task) {
        List<Supplier<byte[]>> parts = Bytes.read(task, this::parts);
        List<byte[]> played = new ArrayList<>();
        try {
            parts.forEach(part -> played.add(part.get()));
            return new TaskOutput(played, "").bytes();
        } catch (InputException e) {
            return new TaskOutput(played, String.valueOf(e.getMessage())).bytes();
        } catch (GameFailure e) {
            if (e.game().isEmpty()) {
                // It did not come again, so it may be this executor's.
                throw e;
            }
            return new TaskOutput(played, String.valueOf(e.getMessage())).bytes();
        }
    }

    private List<Supplier<byte[]>> parts(DataInput in) throws IOException {
        CellBlock block = block(Packed.readBytes(in));
        int training = Packed.readInt(in);
        if (training == ERRAND) {
            byte[] request = Packed.readBytes(in);
            return List.of(() -> Bouts.answer(block.job().cells().get(0), request));
        }
        if (training != NO_TRAINING) {
            return List.of(new TrainingTask(block.job().cells().get(0), training)::take);
        }
        for (TrainingTask task : TrainingTask.all(block.job().cells())) {
            task.runs().put(task.training(), Packed.readBytes(in));
        }
        List<Supplier<byte[]>> parts = new ArrayList<>();
        for (int left = Packed.readInt(in); left > 0; left--) {
            Chunk chunk = new Chunk(block, Packed.readLong(in), Packed.readLong(in));
            parts.add(() -> chunk.play().bytes());
        }
        return parts;
    }

    /** One at a time, since a cell factory is for one thread. */
    private synchronized CellBlock block(byte[] inputs) {
        ByteBuffer key = ByteBuffer.wrap(inputs);
        CellBlock block = blocks.remove(key);
        if (block == null) {
            block = Bytes.read(inputs, in -> BlockBytes.read(in, factory::cell));
            if (!Arrays.equals(BlockBytes.of(block), inputs)) {
                throw new IllegalStateException("the inputs resolve to something else on this executor");
            }
        }
        blocks.put(key, block);
        if (blocks.size() > BLOCKS_KEPT) {
            blocks.remove(blocks.keySet().iterator().next());
        }
        return block;
    }
}

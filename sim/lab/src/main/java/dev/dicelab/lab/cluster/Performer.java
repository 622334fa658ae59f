package dev.dicelab.lab.cluster;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.cell.Extensions;
import dev.dicelab.lab.cell.Workshop;
import dev.dicelab.lab.run.Block;
import dev.dicelab.lab.run.BlockBytes;
import dev.dicelab.lab.run.Bytes;
import dev.dicelab.lab.run.Chunk;
import dev.dicelab.lab.run.GameFailure;
import dev.dicelab.lab.tally.Packed;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Plays tasks on an executor, for any number of threads. The executor makes it by name, and knows it as a function. */
public final class Performer implements UnaryOperator<byte[]> {
    /** Making a block may take a solver's seconds, and tasks come block after block. */
    private static final int BLOCKS_KEPT = 4;

    private final Map<ByteBuffer, Block> blocks = new LinkedHashMap<>();
    private final Workshop workshop;

    public Performer(List<Path> plugins) {
        this.workshop = Workshop.discover(new Extensions(plugins, false, false, Extensions.NONE.timeoutSeconds()));
    }

    /** The task of playing some chunks of one block. */
    static byte[] task(List<Chunk> chunks) {
        return Bytes.of(out -> {
            Packed.write(out, BlockBytes.of(chunks.get(0).block()));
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
        List<Chunk> chunks = Bytes.read(task, in -> {
            Block block = block(Packed.readBytes(in));
            List<Chunk> read = new ArrayList<>();
            for (int left = Packed.readInt(in); left > 0; left--) {
                read.add(new Chunk(block, Packed.readLong(in), Packed.readLong(in)));
            }
            return read;
        });
        List<byte[]> played = new ArrayList<>();
        try {
            chunks.forEach(chunk -> played.add(chunk.play().bytes()));
            return new Answer(played, "").bytes();
        } catch (InputException e) {
            return new Answer(played, String.valueOf(e.getMessage())).bytes();
        } catch (GameFailure e) {
            if (e.game().isEmpty()) {
                // It did not come again, so it may be this executor's.
                throw e;
            }
            return new Answer(played, String.valueOf(e.getMessage())).bytes();
        }
    }

    /** One at a time, since a workshop is for one thread. */
    private synchronized Block block(byte[] inputs) {
        ByteBuffer key = ByteBuffer.wrap(inputs);
        Block block = blocks.remove(key);
        if (block == null) {
            block = Bytes.read(inputs, in -> BlockBytes.read(in, workshop::cell));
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

package dev.dicelab.lab.run;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.Input;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.tally.Packed;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The resolved inputs of a block as bytes. They are the key of its saved games, and all that another machine needs to
 * make the block again. They hold no path, line number or name of a file.
 */
public final class BlockBytes {
    private static final Origin ORIGIN = Origin.of("resolved input");

    private enum Shape {
        PLAIN,
        QUOTED,
        LIST,
        MAP
    }

    private BlockBytes() {}

    public static byte[] of(CellBlock block) {
        Job job = block.job();
        return Bytes.of(out -> {
            Packed.write(out, job.seed());
            for (Job.Extra extra : Job.Extra.values()) {
                out.writeBoolean(block.wants(extra));
            }
            Packed.write(out, block.own());
            Packed.write(out, job.cells().size());
            for (Cell cell : job.cells()) {
                Packed.write(out, cell.policies().size());
                for (Input input : cell.inputs()) {
                    write(out, Trees.pruned(input.content()));
                }
            }
            Packed.write(out, job.pairs().size());
            for (Job.Pair pair : job.pairs()) {
                Packed.write(out, pair.cell());
                Packed.write(out, pair.against());
            }
        });
    }

    /** Makes the block again. Its cells play the same games, but may have other labels. */
    public static CellBlock read(DataInput in, Function<Recipe, Cell> factory) throws IOException {
        String seed = Packed.readText(in);
        Set<Job.Extra> extras = EnumSet.noneOf(Job.Extra.class);
        for (Job.Extra extra : Job.Extra.values()) {
            if (in.readBoolean()) {
                extras.add(extra);
            }
        }
        int own = Packed.readInt(in);
        List<Cell> cells = new ArrayList<>();
        for (int left = Packed.readInt(in); left > 0; left--) {
            int seats = Packed.readInt(in);
            cells.add(factory.apply(
                    new Recipe(written(in), written(in), seats == 2 ? written(in) : null, List.of(), "")));
        }
        List<Job.Pair> pairs = new ArrayList<>();
        for (int left = Packed.readInt(in); left > 0; left--) {
            pairs.add(new Job.Pair(Packed.readInt(in), Packed.readInt(in)));
        }
        return new CellBlock(
                new Job(seed, cells, pairs, extras),
                own,
                IntStream.range(0, cells.size()).boxed().toList());
    }

    private static Reference written(DataInput in) throws IOException {
        return new Reference("resolved", Path.of(""), ORIGIN.source(), (Node.Mapping) node(in));
    }

    private static void write(DataOutput out, Node node) throws IOException {
        if (node instanceof Node.Scalar scalar) {
            Packed.write(out, (scalar.quoted() ? Shape.QUOTED : Shape.PLAIN).name());
            Packed.write(out, scalar.text());
            return;
        }
        Map<String, Node> children = Trees.children(node);
        Packed.write(out, (node instanceof Node.Mapping ? Shape.MAP : Shape.LIST).name());
        Packed.write(out, children.size());
        for (Map.Entry<String, Node> child : children.entrySet()) {
            Packed.write(out, child.getKey());
            write(out, child.getValue());
        }
    }

    private static Node node(DataInput in) throws IOException {
        Shape shape = Shape.valueOf(Packed.readText(in));
        if (shape == Shape.PLAIN || shape == Shape.QUOTED) {
            return new Node.Scalar(Packed.readText(in), shape == Shape.QUOTED, ORIGIN);
        }
        Map<String, Node> children = new LinkedHashMap<>();
        for (int left = Packed.readInt(in); left > 0; left--) {
            children.put(Packed.readText(in), node(in));
        }
        return shape == Shape.MAP
                ? new Node.Mapping(children, ORIGIN)
                : new Node.Sequence(List.copyOf(children.values()), ORIGIN);
    }
}

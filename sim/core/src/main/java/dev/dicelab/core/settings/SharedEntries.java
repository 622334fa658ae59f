package dev.dicelab.core.settings;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The entries of a large map, made of pieces that other maps have too: its keys, and its values in short runs. */
final class SharedEntries extends AbstractMap<String, Node> {
    static final int RUN = 64;

    /** Keys in order, and the position of each. */
    record Keys(List<String> inOrder, Map<String, Integer> positions) {}

    private final Keys keys;
    private final List<Node.Sequence> runs;

    SharedEntries(Keys keys, List<Node.Sequence> runs) {
        this.keys = keys;
        this.runs = runs;
    }

    @Override
    public @Nullable Node get(@Nullable Object key) {
        Integer position = keys.positions().get(key);
        return position == null ? null : value(position);
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return keys.positions().containsKey(key);
    }

    private Node value(int position) {
        return runs.get(position / RUN).items().get(position % RUN);
    }

    @Override
    public Set<Entry<String, Node>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return keys.inOrder().size();
            }

            @Override
            public Iterator<Entry<String, Node>> iterator() {
                return IntStream.range(0, size())
                        .mapToObj(i -> Map.entry(keys.inOrder().get(i), value(i)))
                        .iterator();
            }
        };
    }
}

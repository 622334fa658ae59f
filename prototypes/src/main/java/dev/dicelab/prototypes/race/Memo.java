package dev.dicelab.prototypes.race;

import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the results of a pure function for as long as there is memory to spare, so that the cells of an experiment
 * share their tables. Each is worked out by one thread, while others that need it wait.
 */
public final class Memo<K, V> {
    private final Map<K, SoftReference<Slot>> slots = new WeakHashMap<>();
    private final Function<K, V> function;

    public Memo(Function<K, V> function) {
        this.function = function;
    }

    public V get(K key) {
        return slot(key).value();
    }

    private synchronized Slot slot(K key) {
        SoftReference<Slot> known = slots.get(key);
        Slot slot = known == null ? null : known.get();
        if (slot == null) {
            slot = new Slot(key);
            // The slot keeps its own key alive, so that must be the one in the map.
            slots.remove(key);
            slots.put(key, new SoftReference<>(slot));
        }
        return slot;
    }

    private final class Slot {
        private final K key;
        private @Nullable V value;

        Slot(K key) {
            this.key = key;
        }

        synchronized V value() {
            if (value == null) {
                value = function.apply(key);
            }
            return value;
        }
    }
}

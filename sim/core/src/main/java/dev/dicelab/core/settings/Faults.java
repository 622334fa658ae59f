package dev.dicelab.core.settings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Gathers the faults of one reading, so that all are told at once.
 *
 * <p>A reader goes on past a bad number or word with a stand-in, which can itself cause faults further on. So a reading
 * that needed one is done twice, with low stand-ins and with high ones, and only what is wrong both times is told. A value
 * has one fault at most, a list or a map has none once one of its parts has, and nothing is said of what is inside an
 * unknown or missing key.
 */
public final class Faults {
    private static final int MOST_HEARD = 1000;

    private final boolean high;
    private final List<Fault> found = new ArrayList<>();
    /** Those whose key, with all that is inside it, is not to be spoken of again. */
    private final List<Fault> closed = new ArrayList<>();
    /** By map: each unknown key, and the valid one that it is probably a slip for, or else nothing. */
    private final IdentityHashMap<Node, Map<String, String>> unknownKeys = new IdentityHashMap<>();

    private int heard;
    private boolean cutShort;
    private boolean stoodIn;
    private boolean open = true;

    /** Ends a reading that has its faults. */
    private static final class Stop extends RuntimeException {}

    private Faults(boolean high) {
        this.high = high;
    }

    /**
     * The result of a reading that has no fault. The reading must do the same each time.
     *
     * @throws InputException with all its faults, by file and line
     */
    public static <T> T gather(Function<Faults, T> reading) {
        Faults first = new Faults(false);
        Optional<T> result = first.run(reading);
        if (first.found.isEmpty()) {
            return result.orElseThrow();
        }
        List<Fault> sure = new ArrayList<>(first.found);
        if (first.stoodIn) {
            Faults second = new Faults(true);
            second.run(reading);
            sure.subList(1, sure.size()).retainAll(Set.copyOf(second.found));
            first.cutShort |= second.cutShort;
        }
        List<String> sources =
                sure.stream().map(fault -> fault.origin().source()).distinct().toList();
        sure.sort(Comparator.comparingInt(
                        (Fault fault) -> sources.indexOf(fault.origin().source()))
                .thenComparingInt(fault -> fault.origin().line()));
        throw new InputException(sure, first.cutShort, null);
    }

    private <T> Optional<T> run(Function<Faults, T> reading) {
        try {
            return attempt(this, reading);
        } catch (Stop e) {
            return Optional.empty();
        } finally {
            open = false;
        }
    }

    /** The top of a file, whose readers tell their faults here. */
    public Setting watch(Node root) {
        return new Setting("", root, this);
    }

    /** Reads a part; empty if a fault ended that. Once there is a fault, any other failure is taken for its doing. */
    public <T> Optional<T> attempt(Supplier<T> part) {
        return attempt(part, Supplier::get);
    }

    <S, T> Optional<T> attempt(S source, Function<S, T> reader) {
        try {
            return Optional.of(reader.apply(source));
        } catch (InputException e) {
            note(e);
        } catch (RuntimeException e) {
            if (found.isEmpty() || heard >= MOST_HEARD) {
                throw e;
            }
        }
        return Optional.empty();
    }

    public void note(InputException problem) {
        cutShort |= problem.isCutShort();
        // Those that come together have been sifted already, and may be about one value.
        List<Fault> earlier = List.copyOf(found);
        for (Fault fault : problem.faults()) {
            if (isNews(fault, earlier)) {
                found.add(fault);
            }
            if (++heard >= MOST_HEARD) {
                cutShort = true;
                throw new Stop();
            }
        }
    }

    private boolean isNews(Fault fault, List<Fault> earlier) {
        return earlier.stream().noneMatch(old -> old.equals(fault) || old.isAt(fault) || old.isInside(fault))
                && closed.stream().noneMatch(old -> fault.isAt(old) || fault.isInside(old));
    }

    public boolean any() {
        return !found.isEmpty();
    }

    /** Keeps what was read in spite of faults from being used. */
    void stopIfAny() {
        if (any()) {
            throw new Stop();
        }
    }

    /** A setting may be kept, and read again when all is over. */
    boolean isOpen() {
        return open;
    }

    <T> T standIn(T low, T high) {
        stoodIn = true;
        return this.high ? high : low;
    }

    /** A value could not be made of its side file, which has been told: nothing more is to be said of its key. */
    public void giveUpOn(Setting value) {
        close(value.error(""));
    }

    void close(InputException problem) {
        closed.addAll(problem.faults());
    }

    void unknownKey(Node map, String key, String meant) {
        unknownKeys.computeIfAbsent(map, first -> new HashMap<>()).put(key, meant);
    }

    Map<String, String> unknownKeys(Node map) {
        return unknownKeys.getOrDefault(map, Map.of());
    }
}

package dev.dicelab.core.dice.piece;

import dev.dicelab.core.random.Draws;
import dev.dicelab.core.random.OpenturnRng;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Rolls things one after another, on one seeded generator. */
public final class Roller {
    /** What {@code --rng} can be. */
    public enum Generator {
        DICELAB,
        OPENTURN
    }

    private final Draws source;
    private final @Nullable OpenturnRng openturn;
    private long draws;

    public Roller(Generator generator, String seed) {
        if (generator == Generator.OPENTURN) {
            openturn = OpenturnRng.create(seed);
            source = openturn::nextLong;
        } else {
            RandomStream stream = new RandomStream("roll");
            stream.start(Seeds.of(seed));
            openturn = null;
            source = stream;
        }
    }

    /** All of them in order, so many times over. Each is rolled only when it is asked for. */
    public Iterator<Roll> rolls(List<Rollable> things, int times) {
        return LongStream.range(0, (long) times * things.size())
                .mapToObj(i -> things.get((int) (i % things.size())).roll(this::draw))
                .iterator();
    }

    private long draw(long bound) {
        draws++;
        return source.below(bound);
    }

    public long draws() {
        return draws;
    }

    /** Where Openturn's generator now stands, if that is the one. */
    public Optional<OpenturnRng.Snapshot> snapshot() {
        return Optional.ofNullable(openturn).map(OpenturnRng::snapshot);
    }
}

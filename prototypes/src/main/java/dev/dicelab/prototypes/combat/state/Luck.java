package dev.dicelab.prototypes.combat.state;

import dev.dicelab.core.random.Draws;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.random.SplitMix;
import org.jspecify.annotations.Nullable;

/** A {@code RandomStream} that lies in a position's array. */
public final class Luck extends Part implements Draws {
    private static final int KEY = 0;
    private static final int STATE = 1;

    private static final int TURN = 2;
    private final int at;

    private final long name;

    /** If each turn has a part of its own. It is sought at the turn's first draw, since most turns have none. */
    private final @Nullable Turn turn;

    Luck(BoardLayout layout, String name) {
        this(layout, name, null);
    }

    Luck(BoardLayout layout, String name, @Nullable Turn turn) {
        super(layout);
        at = layout.take(TURN + 1);
        this.turn = turn;
        this.name = Seeds.of(name);
    }

    public void start(long seed) {
        long key = SplitMix.key(seed, name);
        set(KEY, key);
        set(STATE, key);
        set(TURN, 0);
    }

    public void seek(int part) {
        set(STATE, SplitMix.part(bits(KEY), part));
    }

    @Override
    public long below(long bound) {
        if (turn != null && get(TURN) != turn.number()) {
            set(TURN, turn.number());
            seek(turn.number());
        }
        long state = bits(STATE);
        set(STATE, SplitMix.next(state));
        return SplitMix.below(SplitMix.draw(state, 0), bound);
    }

    public int nextInt(int bound) {
        return (int) below(bound);
    }

    long state() {
        return bits(STATE);
    }

    @Override
    int at() {
        return at;
    }
}

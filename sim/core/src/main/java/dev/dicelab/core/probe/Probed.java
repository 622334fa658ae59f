package dev.dicelab.core.probe;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The ability of a game to answer kinds of clause of its own, where it can by watching games. */
public interface Probed {
    /** The words that a clause's {@code check} can be, each with the keys that it adds to a clause. */
    Map<String, Keys> probes();

    /** Checks the values of a clause whose {@code check} and keys are among {@link #probes}. */
    Probe probe(String check, Setting clause);

    /** What the games show of the prototype, as a row of a table of prototypes. */
    List<Trait> audit(Games games);

    @FunctionalInterface
    interface Probe {
        ProbeOutcome prove(Games games);
    }

    /** The first games of a seed under one policy, so that {@code replay} can show any of them. */
    interface Games {
        int count();

        /** A watcher that has seen them all. They are played once for each class of watcher. */
        <W extends Watcher> W watchedBy(Class<W> kind, Function<GameState, W> watcher);
    }

    /**
     * One cell of an audit.
     *
     * @param name its key in results
     * @param label its heading in tables
     */
    record Trait(String name, String label, Node value) {}
}

package dev.dicelab.core.probe;

import dev.dicelab.core.batch.Watcher;
import java.util.List;
import java.util.function.IntConsumer;

/** The ability of a game to say which verbs, cards and rewards a prototype has in play, so that dead ones can be found. */
public interface Stocked {
    /** Those of the game's verbs that this prototype's rules have. */
    List<String> verbsInPlay();

    /** The cards that a game can bring up. */
    List<String> cardsInPlay();

    /** Those of {@code Carded.cards} that are not meant to take effect, such as a wound, and so are not missed. */
    default List<String> notJudged() {
        return List.of();
    }

    /** All that a run has, even those that are never offered. */
    List<Reward> rewards();

    /** Reports each card and reward that takes effect, by its position in {@link #cardsInPlay} and then the rewards. */
    Watcher useWatcher(IntConsumer tookEffect);

    /**
     * What a run can offer.
     *
     * @param card the one that it gives; empty if it gives none
     * @param onlySource whether that card is in play through this reward alone, so that the two are used together
     */
    record Reward(String name, String card, boolean onlySource) {}
}

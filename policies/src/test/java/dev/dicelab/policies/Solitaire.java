package dev.dicelab.policies;

import dev.dicelab.core.game.Event;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Rule;
import java.util.List;

/** A game for one seat that measures and reports nothing: all that a policy needs to be tried on. */
public interface Solitaire extends Game {
    @Override
    default int seats() {
        return 1;
    }

    @Override
    default List<String> measures() {
        return List.of();
    }

    @Override
    default List<Metric> metrics() {
        return List.of();
    }

    @Override
    default List<Rule> rules() {
        return List.of();
    }

    @Override
    default List<Event> events() {
        return List.of();
    }
}

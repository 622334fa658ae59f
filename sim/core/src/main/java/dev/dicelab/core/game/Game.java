package dev.dicelab.core.game;

import java.util.List;

/** The rules of one prototype. Immutable, and shared by all threads. */
public interface Game {
    int seats();

    /** The same for every prototype of a game, whether or not its rules allow them all. */
    List<String> verbs();

    /** What a script may read. */
    List<Variable> variables();

    /** The names of the numbers that {@link GameState#measure} gives of a finished game. */
    List<String> measures();

    /** The figures made from the measures. The first is {@code winRate}. */
    List<Metric> metrics();

    /** The rules in force that can be switched off. */
    List<Rule> rules();

    /** The parts of the prototype that count only if a policy uses them or looks at them. */
    default List<Feature> features() {
        return List.of();
    }

    /** What a {@link Listener} can be told, by position. */
    List<Event> events();

    /** Things in the prototype that are valid but probably not meant. */
    default List<String> warnings() {
        return List.of();
    }

    /** How long an array must be for {@link View#legal} to list all verbs into it, in any position. */
    int maxActions();

    /** A state to be reused for game after game, on one thread. */
    GameState newState();
}

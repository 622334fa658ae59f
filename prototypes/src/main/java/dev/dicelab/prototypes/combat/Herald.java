package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Event;
import dev.dicelab.core.game.Listener;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a fight's listener, if it has one, what happens. */
final class Herald {
    static final List<Event> EVENTS = List.of(
            new Event("turnStart", List.of("turn")),
            new Event("draw", List.of("card")),
            new Event("show", List.of("die", "face")),
            new Event("fire", List.of("card", "halves")),
            new Event("hurt", List.of("side", "hp", "cause")),
            new Event("turnEnd", List.of("turn")));
    static final int TURN_START = 0;
    static final int DRAW = 1;
    static final int SHOW = 2;
    static final int FIRE = 3;
    static final int HURT = 4;
    static final int TURN_END = 5;

    static final int HERO = 0;
    static final int ENEMY = 1;

    // The cause of a hurt is a card's position, or one of these.
    static final int BY_VENOM = -1;
    static final int BY_THORNS = -2;
    static final int BY_DOUBLES = -3;
    static final int BY_INTENT = -4;

    private @Nullable Listener listener;

    void listen(@Nullable Listener next) {
        listener = next;
    }

    void tell(int event, int first, int second, int third) {
        if (listener != null) {
            listener.on(event, first, second, third);
        }
    }
}

package dev.dicelab.core.policy;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.settings.Setting;

/** A kind of policy, named by a policy file's {@code policy} key. Found through {@link java.util.ServiceLoader}. */
public interface PolicyType {
    String name();

    /** Checks a resolved policy file against a game, and does once whatever can be done before play. */
    Policy prepare(Setting file, Game game);
}

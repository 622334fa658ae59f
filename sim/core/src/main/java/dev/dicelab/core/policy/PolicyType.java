package dev.dicelab.core.policy;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.settings.Setting;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A kind of policy, named by a policy file's {@code policy} key. Found through {@link java.util.ServiceLoader}. */
public interface PolicyType {
    String name();

    /** Checks a resolved policy file against a game, and does once whatever can be done before play. */
    Policy prepare(Setting file, Game game);

    /** The keys of its files beside the header, for schema and help. Without them, a schema lets any key pass. */
    default Optional<Keys> declaredKeys() {
        return Optional.empty();
    }

    /** The keys under {@code params} that name another policy. */
    default List<String> policyParameters() {
        return List.of();
    }

    /** The same as {@link #prepare(Setting, Game)}, with the policies that those keys name, ready to play. */
    default Policy prepare(Setting file, Game game, Map<String, Policy> named) {
        return prepare(file, game);
    }
}

package dev.dicelab.policies;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.policy.PolicyKeys;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.settings.Setting;
import java.util.Optional;
import java.util.Set;

/** {@code policy: random}: any legal action, each with the same chance. */
public final class RandomType implements PolicyType {
    private static final Keys KEYS = Keys.of(PolicyKeys.KIND);

    @Override
    public String name() {
        return "random";
    }

    @Override
    public Optional<Keys> declaredKeys() {
        return Optional.of(KEYS);
    }

    @Override
    public Policy prepare(Setting file, Game game) {
        KEYS.checkFile(file);
        return new RandomPolicy(game);
    }

    private record RandomPolicy(Game game) implements Policy {
        @Override
        public Player newPlayer() {
            int verbs = game.verbs().size();
            int[] actions = new int[game.maxActions()];
            return (view, luck) -> actions[luck.nextInt(Actions.listAll(view, verbs, actions))];
        }

        @Override
        public Optional<Set<String>> reads() {
            return Optional.of(Set.of());
        }
    }
}

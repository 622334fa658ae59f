package dev.dicelab.policies;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.settings.Setting;

/** {@code policy: random}: any legal action, each with the same chance. */
public final class RandomType implements PolicyType {
    @Override
    public String name() {
        return "random";
    }

    @Override
    public Policy prepare(Setting file, Game game) {
        file.allowBesideHeader("policy");
        int verbs = game.verbs().size();
        return () -> {
            int[] actions = new int[game.maxActions()];
            return (view, luck) -> actions[luck.nextInt(Actions.listAll(view, verbs, actions))];
        };
    }
}

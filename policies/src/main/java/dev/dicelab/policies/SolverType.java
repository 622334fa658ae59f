package dev.dicelab.policies;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.solve.Solvable;

/** {@code policy: solver}: the game's own solver plays, for the {@code aim} given. */
public final class SolverType implements PolicyType {
    @Override
    public String name() {
        return "solver";
    }

    @Override
    public Policy prepare(Setting file, Game game) {
        file.allowBesideHeader("policy", "aim");
        Setting aim = file.get("aim");
        if (!(game instanceof Solvable solvable)) {
            throw file.get("policy").error("this game has no solver");
        }
        return solvable.policy(aim.choice(Solvable.Aim.class));
    }
}

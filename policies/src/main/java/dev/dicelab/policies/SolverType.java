package dev.dicelab.policies;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.policy.PolicyKeys;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.solve.Solvable;
import java.util.Optional;

/** {@code policy: solver}: the game's own solver plays, for the {@code aim} given. */
public final class SolverType implements PolicyType {
    private static final Key<Solvable.Aim> AIM =
            Key.of("aim", Shape.word(Solvable.Aim.class), "What it plays for.").needed();
    private static final Keys KEYS = Keys.of(PolicyKeys.KIND, AIM);

    @Override
    public String name() {
        return "solver";
    }

    @Override
    public Optional<Keys> declaredKeys() {
        return Optional.of(KEYS);
    }

    @Override
    public Policy prepare(Setting file, Game game) {
        KEYS.checkFile(file);
        Setting aim = AIM.get(file);
        if (!(game instanceof Solvable solvable)) {
            throw PolicyKeys.KIND.get(file).error("this game has no solver");
        }
        return solvable.policy(AIM.shape().read(aim));
    }
}

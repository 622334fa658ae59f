package dev.dicelab.policies.expert;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.learn.Learner;
import dev.dicelab.core.learn.Observed;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.policy.PolicyKeys;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.settings.Setting;
import java.util.Optional;

/** {@code policy: expert}: learns any game that is {@link Observed} by playing it. */
public final class ExpertType implements PolicyType {
    private static final Key<Integer> FIGHTS = Key.of(
                    "fights", Shape.whole(10, 10_000_000), "The games that one training plays.")
            .orElse(4000);
    private static final Key<Integer> TRAININGS = Key.of(
                    "trainings",
                    Shape.whole(2, Learner.GROUPS),
                    "How often it is trained afresh. The trainings take turns at the measured games.")
            .orElse(4);
    private static final Key<String> SEED = Key.of("seed", Shape.text(), "Any text. Another gives other trainings.")
            .orElse("1");
    private static final Key<Boolean> WANDER =
            Key.flag("wander", "Whether it makes the choices of a map at random, to show what they are worth.");
    private static final Key<Setting> PARAMS = PolicyKeys.params(Keys.of(FIGHTS, TRAININGS, SEED, WANDER));
    private static final Keys KEYS = Keys.of(PolicyKeys.KIND, PARAMS, PolicyKeys.TRAINED);

    @Override
    public String name() {
        return "expert";
    }

    @Override
    public Optional<Keys> declaredKeys() {
        return Optional.of(KEYS);
    }

    @Override
    public Policy prepare(Setting file, Game game) {
        Setting params = PARAMS.orEmpty(KEYS.checkFile(file));
        if (!(game instanceof Observed observed) || game.seats() != 1) {
            throw PolicyKeys.KIND
                    .get(file)
                    .error("the expert learns games of one seat that have the ability Observed, and this is none");
        }
        return new Expert(game, observed, FIGHTS.in(params), TRAININGS.in(params), SEED.in(params), WANDER.in(params));
    }
}

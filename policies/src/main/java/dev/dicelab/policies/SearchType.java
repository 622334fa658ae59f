package dev.dicelab.policies;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.policy.PolicyKeys;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.policy.Reason;
import dev.dicelab.core.settings.Setting;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code policy: search}: looks ahead in any game, by playing it out in imagined worlds. */
public final class SearchType implements PolicyType {
    private static final Key<Setting> PLAYOUT = Key.of(
                    "playout", Shape.file(), "Who plays the imagined games to their end.")
            .needed();
    private static final Key<Integer> PLAYOUTS = Key.of(
                    "playouts", Shape.whole(2, 1_000_000), "The most imagined games for one decision.")
            .needed();
    private static final Key<Setting> PARAMS =
            PolicyKeys.params(Keys.of(PLAYOUT, PLAYOUTS)).needed();
    private static final Keys KEYS = Keys.of(PolicyKeys.KIND, PARAMS);

    @Override
    public String name() {
        return "search";
    }

    @Override
    public Optional<Keys> declaredKeys() {
        return Optional.of(KEYS);
    }

    @Override
    public List<String> policyParameters() {
        return List.of(PLAYOUT.name());
    }

    @Override
    public Policy prepare(Setting file, Game game) {
        return prepare(file, game, Map.of());
    }

    @Override
    public Policy prepare(Setting file, Game game, Map<String, Policy> named) {
        Setting params = PARAMS.in(KEYS.checkFile(file));
        int playouts = PLAYOUTS.in(params);
        Policy playout = named.get(PLAYOUT.name());
        if (playout == null) {
            throw PLAYOUT.at(params)
                    .orElse(params)
                    .error("a search needs a 'playout' policy, such as competent or random");
        }
        return new SearchPolicy(game, playout, playouts);
    }

    private record SearchPolicy(Game game, Policy playout, int budget) implements Policy {
        @Override
        public Player newPlayer() {
            return new Searcher(game, playout.newPlayer(), budget);
        }

        @Override
        public List<Reason> reasons() {
            return Searcher.REASONS;
        }

        @Override
        public List<String> warnings() {
            return playout.warnings().stream()
                    .map(warning -> PLAYOUT.name() + ": " + warning)
                    .toList();
        }

        @Override
        public boolean isSlow() {
            return true;
        }
    }
}

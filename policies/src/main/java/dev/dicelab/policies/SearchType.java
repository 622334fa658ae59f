package dev.dicelab.policies;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.policy.Reason;
import dev.dicelab.core.settings.Setting;
import java.util.List;
import java.util.Map;

/** {@code policy: search}: looks ahead in any game, by playing it out in imagined worlds. */
public final class SearchType implements PolicyType {
    private static final String PLAYOUT = "playout";
    private static final String PLAYOUTS = "playouts";
    private static final int MAX_PLAYOUTS = 1_000_000;

    @Override
    public String name() {
        return "search";
    }

    @Override
    public List<String> policyParameters() {
        return List.of(PLAYOUT);
    }

    @Override
    public Policy prepare(Setting file, Game game) {
        return prepare(file, game, Map.of());
    }

    @Override
    public Policy prepare(Setting file, Game game, Map<String, Policy> named) {
        file.allowBesideHeader("policy", "params");
        Setting params = file.get("params").allow(PLAYOUT, PLAYOUTS);
        int playouts = params.get(PLAYOUTS).integer(2, MAX_PLAYOUTS);
        Policy playout = named.get(PLAYOUT);
        if (playout == null) {
            throw params.find(PLAYOUT)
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
                    .map(warning -> PLAYOUT + ": " + warning)
                    .toList();
        }

        @Override
        public boolean isSlow() {
            return true;
        }
    }
}

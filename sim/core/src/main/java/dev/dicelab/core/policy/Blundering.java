package dev.dicelab.core.policy;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.View;
import dev.dicelab.core.random.RandomStream;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Any policy, with a share of its moves made at random, to stand in for a person. */
public record Blundering(Policy policy, double share, Game game) implements Policy {
    /** The parameter that every policy has. */
    public static final String PARAMETER = "blunder";

    @Override
    public Player newPlayer() {
        Player player = policy.newPlayer();
        int[] actions = new int[game.maxActions()];
        int verbs = game.verbs().size();
        int own = reasons().size() - 1;
        return new Player() {
            private boolean blundered;

            @Override
            public int choose(View view, RandomStream luck) {
                blundered = (double) (luck.nextLong() >>> 11) < share * 0x1p53;
                return blundered
                        ? actions[luck.nextInt(Actions.listAll(view, verbs, actions))]
                        : player.choose(view, luck);
            }

            @Override
            public void begin(long gameIndex) {
                player.begin(gameIndex);
            }

            @Override
            public List<Appraisal> appraisals() {
                return blundered ? List.of() : player.appraisals();
            }

            @Override
            public int reason() {
                return blundered ? own : player.reason();
            }
        };
    }

    @Override
    public List<Reason> reasons() {
        return Stream.concat(policy.reasons().stream(), Stream.of(Reason.of(PARAMETER)))
                .toList();
    }

    @Override
    public List<String> warnings() {
        return policy.warnings();
    }

    @Override
    public Optional<Set<String>> reads() {
        return policy.reads();
    }

    @Override
    public boolean isSlow() {
        return policy.isSlow();
    }

    @Override
    public Policy facing(int seat, Policy opponent, String name) {
        return new Blundering(policy.facing(seat, opponent, name), share, game);
    }
}

package dev.dicelab.prototypes.combat.probe;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.probe.Stocked;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Verb;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * Reports the cards that take effect on a map, and its other rewards. A relic does when it fires or changes a number,
 * and anything else when it is taken.
 */
public final class MapUseWatch implements Watcher {
    private final Spec spec;
    private final UseWatch cards;
    private final IntConsumer tookEffect;
    private final List<Integer> rewards;
    private final int first;

    /** By a relic's status, its position among those rewards. */
    private final Map<Integer, Integer> relics = new HashMap<>();

    public MapUseWatch(Spec spec, IntConsumer tookEffect) {
        this.spec = spec;
        this.tookEffect = tookEffect;
        cards = new UseWatch(spec, tookEffect);
        rewards = judged(spec);
        first = UseWatch.cards(spec).size();
        for (int i = 0; i < rewards.size(); i++) {
            Reward reward = spec.run().rewards().get(rewards.get(i));
            Quantity relic = reward.relic();
            boolean quiet = spec.passives().stream()
                    .anyMatch(passive -> passive.quiet()
                            && passive.holder() instanceof Passive.OfStatus of
                            && of.status().equals(relic));
            if (relic != null && reward.effects().size() == 0 && !quiet) {
                relics.put(relic.column(), i);
            }
        }
    }

    /** A choice that does nothing is only a way out. */
    private static List<Integer> judged(Spec spec) {
        return spec.inPlay().rewards().stream()
                .filter(index -> {
                    Reward reward = spec.run().rewards().get(index);
                    return reward.card() == Card.NONE
                            && (reward.relic() != null || reward.effects().size() > 0);
                })
                .toList();
    }

    public static List<Stocked.Reward> rewards(Spec spec) {
        return judged(spec).stream()
                .map(index -> new Stocked.Reward(spec.run().rewards().get(index).name(), "", false))
                .toList();
    }

    @Override
    public void on(int event, int one, int two, int three) {
        cards.on(event, one, two, three);
        if (event == Events.GAIN) {
            taken(one);
        } else if (event == Events.MODIFY) {
            worked(one);
        } else if (event == Events.PASSIVE && spec.passives().get(one).holder() instanceof Passive.OfStatus of) {
            worked(of.status().column());
        }
    }

    private void worked(int column) {
        Integer relic = relics.get(column);
        if (relic != null) {
            tookEffect.accept(first + relic);
        }
    }

    private void taken(int reward) {
        int position = rewards.indexOf(reward);
        if (position >= 0 && !relics.containsValue(position)) {
            tookEffect.accept(first + position);
        }
    }

    @Override
    public void chose(GameState state, int action) {
        if (Actions.verb(action) == Verb.PICK || Actions.verb(action) == Verb.BUY) {
            taken(Verb.card(action));
        } else {
            cards.chose(state, action);
        }
    }
}

package dev.dicelab.prototypes.combat.probe;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.probe.Stocked;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.aim.Zone;
import dev.dicelab.prototypes.combat.state.Cause;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Verb;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/**
 * Reports the cards and rewards that take effect: their firing comes to an amount above 0, or changes something. Copies
 * of a card cannot be told apart, so a reward's card counts whenever it takes effect after the reward was picked.
 */
public final class UseWatch implements Watcher {
    private static final int NOTHING = -1;

    private final Spec spec;
    private final List<Integer> inPlay;
    private final List<Reward> rewards;
    private final IntConsumer tookEffect;
    /** By reward, in this run. */
    private final boolean[] picked;

    private int firingCard = Card.NONE;
    private int firingReward = NOTHING;
    /** The reward whose effects fire as the next turn starts. */
    private int dueReward = NOTHING;

    public UseWatch(Spec spec, IntConsumer tookEffect) {
        this.spec = spec;
        this.inPlay = cards(spec);
        this.rewards = spec.hasMap() ? List.of() : spec.run().rewards();
        this.tookEffect = tookEffect;
        this.picked = new boolean[rewards.size()];
    }

    /** Those in play that are meant to be played: not a wound, nor a card that only clogs the deck. */
    public static List<Integer> cards(Spec spec) {
        return spec.inPlay().cards().stream()
                .filter(card -> !onlyClogs(spec.cards().get(card)))
                .toList();
    }

    public static boolean onlyClogs(Card card) {
        return card.is(Card.Keyword.UNPLAYABLE)
                || (card.is(Card.Keyword.INSTANT)
                        && card.copies() == 0
                        && card.effects().size() == 0);
    }

    public static List<Stocked.Reward> rewards(Spec spec) {
        Map<Integer, Long> offers = spec.run().rewards().stream()
                .filter(reward -> reward.weight() > 0)
                .collect(Collectors.groupingBy(Reward::card, Collectors.counting()));
        return spec.run().rewards().stream()
                .map(reward -> {
                    if (reward.card() == Card.NONE) {
                        return new Stocked.Reward(reward.name(), "", false);
                    }
                    Card card = spec.cards().get(reward.card());
                    boolean alone = reward.weight() > 0 && offers.getOrDefault(reward.card(), 0L) == 1;
                    return new Stocked.Reward(
                            reward.name(),
                            card.name(),
                            alone
                                    && card.copies() == 0
                                    && !spec.inPlay().unasked().contains(reward.card()));
                })
                .toList();
    }

    @Override
    public void on(int event, int first, int second, int third) {
        boolean acted = switch (event) {
            case Events.AMOUNT -> first > 0;
            case Events.HURT -> second > 0 && third == (firingReward == NOTHING ? firingCard : Cause.REWARD);
            case Events.CHANGE -> third != 0;
            case Events.MOVE -> second != Zone.PLAYED.index();
            case Events.ENTER, Events.INTERRUPT, Events.GAIN_DIE -> true;
            case Events.EXIT -> second == 0;
            default -> event == Events.WRITE && (firingReward == NOTHING || third == Events.BY_HERO);
        };
        if (acted && firingCard != Card.NONE) {
            cardActed();
        } else if (acted && firingReward != NOTHING) {
            tookEffect.accept(inPlay.size() + firingReward);
        }
        boolean over = acted
                || event == Events.BONUS
                || event == Events.ENEMY_ACTS
                || event == Events.TURN_END
                || (event == Events.PASSIVE && !spec.passives().get(first).cue().interrupts());
        firingCard = event == Events.FIRE ? first : over ? Card.NONE : firingCard;
        if (event == Events.TURN_START) {
            firingReward = dueReward;
            dueReward = NOTHING;
        } else if (over || event == Events.PHASE || event == Events.INTENT) {
            firingReward = NOTHING;
        }
    }

    private void cardActed() {
        if (inPlay.contains(firingCard)) {
            tookEffect.accept(inPlay.indexOf(firingCard));
        }
        for (int reward = 0; reward < picked.length; reward++) {
            if (picked[reward] && rewards.get(reward).card() == firingCard) {
                tookEffect.accept(inPlay.size() + reward);
            }
        }
    }

    @Override
    public void chose(GameState state, int action) {
        if (Actions.verb(action) == Verb.END) {
            firingCard = Card.NONE;
        }
        if (Actions.verb(action) == Verb.PICK) {
            int reward = Verb.card(action);
            if (!spec.run().keepsDeck()) {
                Arrays.fill(picked, false);
            }
            picked[reward] = true;
            dueReward = rewards.get(reward).card() == Card.NONE ? reward : NOTHING;
        }
    }

    @Override
    public void finished(GameState state, long gameIndex) {
        Arrays.fill(picked, false);
    }
}

package dev.dicelab.prototypes.combat;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Reports the cards and rewards that take effect: their firing comes to an amount above 0, or changes something. Copies
 * of a card cannot be told apart, so a reward's card counts whenever it takes effect after the reward was picked.
 */
final class UseWatch implements Watcher {
    private static final int NOTHING = -1;

    private final Setup setup;
    private final List<Integer> inPlay;
    private final List<RunPlan.Reward> rewards;
    private final IntConsumer tookEffect;
    /** By reward, in this run. */
    private final boolean[] picked;

    private int firingCard = Card.NONE;
    private int firingReward = NOTHING;
    /** The reward whose effects fire as the next turn starts. */
    private int dueReward = NOTHING;

    UseWatch(Setup setup, IntConsumer tookEffect) {
        this.setup = setup;
        this.inPlay = Stock.cards(setup);
        this.rewards = setup.run().rewards();
        this.tookEffect = tookEffect;
        this.picked = new boolean[rewards.size()];
    }

    @Override
    public void on(int event, int first, int second, int third) {
        boolean acted = switch (event) {
            case Herald.AMOUNT -> first > 0;
            case Herald.HURT -> second > 0 && third == (firingReward == NOTHING ? firingCard : Herald.BY_REWARD);
            case Herald.CHANGE -> third != 0;
            default -> event == Herald.WRITE && (firingReward == NOTHING || third == Herald.HERO);
        };
        if (acted && firingCard != Card.NONE) {
            cardActed();
        } else if (acted && firingReward != NOTHING) {
            tookEffect.accept(inPlay.size() + firingReward);
        }
        boolean over = acted
                || event == Herald.BONUS
                || event == Herald.ENEMY_ACTS
                || event == Herald.TURN_END
                || (event == Herald.PASSIVE
                        && !setup.passives().get(first).cue().topics.contains(Topic.AMOUNT));
        firingCard = event == Herald.FIRE ? first : over ? Card.NONE : firingCard;
        if (event == Herald.TURN_START) {
            firingReward = dueReward;
            dueReward = NOTHING;
        } else if (over || event == Herald.PHASE || event == Herald.INTENT) {
            firingReward = NOTHING;
        }
    }

    private void cardActed() {
        tookEffect.accept(inPlay.indexOf(firingCard));
        for (int reward = 0; reward < picked.length; reward++) {
            if (picked[reward] && rewards.get(reward).card() == firingCard) {
                tookEffect.accept(inPlay.size() + reward);
            }
        }
    }

    @Override
    public void chose(GameState state, int action) {
        if (Actions.verb(action) == Move.PICK) {
            int reward = Move.reward(action);
            if (!setup.run().keepsDeck()) {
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

package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import java.util.List;

/** The way through a run: which fight this is, what is carried to the next, and the rewards between. A single fight is a run of one. */
final class Journey {
    private static final int NO_REWARD = -1;

    /** The fight that is on, or that follows the offer, from 0. */
    int encounter;
    /** The turns of the fights that are over. */
    int turnsBefore;
    /** HP that came back only because HP is not kept. */
    int hpRestored;
    /** How many rewards are on offer; 0 during a fight. */
    int offered;

    private final Fight fight;
    private final Herald herald;
    private final RunPlan plan;
    private final RandomStream luck = new RandomStream("offer");
    /** In the order drawn. */
    private final int[] offer;

    private long seed;
    private int taken;

    Journey(Fight fight, Herald herald) {
        this.fight = fight;
        this.herald = herald;
        this.plan = fight.setup.run();
        this.offer = new int[plan.offer()];
    }

    void start(long gameSeed) {
        seed = gameSeed;
        encounter = turnsBefore = hpRestored = offered = 0;
        taken = NO_REWARD;
    }

    /** Gives the rest of the run other luck. */
    void reseed(long otherSeed) {
        seed = otherSeed;
    }

    /**
     * Each fight has a seed of its own, so two variants meet the same luck in it however long their earlier fights
     * took. The first has the game's, and so is the same as that fight alone.
     */
    long fightSeed() {
        return encounter == 0 ? seed : Seeds.game(seed, encounter);
    }

    boolean isLastFight() {
        return encounter + 1 == fight.setup.enemies().size();
    }

    /** Leaves a fight that has been won, and keeps of it what the plan says. */
    void moveOn() {
        encounter++;
        turnsBefore += fight.turn;
        taken = NO_REWARD;
        fight.hero.recover();
        if (!plan.keepsHp()) {
            int start = fight.setup.hero().health().start();
            hpRestored += start - fight.hero.hp;
            fight.hero.hp = start;
        }
        if (!plan.keepsDice()) {
            fight.number.reset();
            fight.element.reset();
        }
        if (!plan.keepsDeck()) {
            fight.deck.reset();
        } else if (plan.keepsDice()) {
            fight.deck.giveUpEtched();
        }
    }

    /** Draws different rewards by weight, one draw each. */
    void makeOffer() {
        luck.start(fightSeed());
        List<RunPlan.Reward> rewards = plan.rewards();
        int total = 0;
        for (int i = 0; i < rewards.size(); i++) {
            total += rewards.get(i).weight();
        }
        while (offered < offer.length && total > 0) {
            int reward = -1;
            for (int left = luck.nextInt(total); left >= 0; ) {
                reward++;
                left -= offers(reward) ? 0 : rewards.get(reward).weight();
            }
            total -= rewards.get(reward).weight();
            offer[offered++] = reward;
            herald.tell(Herald.OFFER, reward, 0, 0);
        }
    }

    int onOffer(int position) {
        return offer[position];
    }

    boolean offers(int reward) {
        for (int i = 0; i < offered; i++) {
            if (offer[i] == reward) {
                return true;
            }
        }
        return false;
    }

    /** Takes the reward of a {@code pick}, or none. */
    void answerOffer(int action) {
        offered = 0;
        if (Actions.verb(action) == Move.PICK) {
            taken = Move.reward(action);
            int card = plan.rewards().get(taken).card();
            if (card != Card.NONE) {
                fight.deck.add(card);
            }
        }
    }

    /** The effects of the reward that was picked before this fight. */
    Effects rewardEffects() {
        return taken == NO_REWARD ? Effects.NONE : plan.rewards().get(taken).effects();
    }

    /** The HP of the enemies that have not been met. */
    int hpAhead() {
        int hp = 0;
        for (int i = encounter + 1; i < fight.setup.enemies().size(); i++) {
            hp += fight.setup.enemies().get(i).health().start();
        }
        return hp;
    }

    void copyInto(Journey other) {
        other.encounter = encounter;
        other.turnsBefore = turnsBefore;
        other.hpRestored = hpRestored;
        other.offered = offered;
        other.seed = seed;
        other.taken = taken;
        System.arraycopy(offer, 0, other.offer, 0, offered);
    }
}

package dev.dicelab.prototypes.combat.run;

import dev.dicelab.core.game.Actions;
import dev.dicelab.prototypes.combat.engine.Summons;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.RunPlan;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Status;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.RunProgress;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Verb;
import java.util.List;

/**
 * Lays out each fight, and carries what is kept to the next. For a row of fights it also offers the rewards between. A
 * single fight is a row of one.
 */
public final class RunFlow {
    private final Board board;
    private final Spec spec;
    private final RunProgress progress;
    private final Summons summons;
    private final RunPlan plan;

    public RunFlow(Board board, Summons summons) {
        this.board = board;
        this.summons = summons;
        spec = board.spec;
        progress = board.progress;
        plan = spec.run();
    }

    public void start(long seed) {
        progress.start(seed);
        summons.enterHero();
        progress.noteStart(board.hero);
        board.dice.reset();
        board.deck.reset();
        board.deck.resetGear();
    }

    /** Lays out any fight of a row, for a hero who has not fought yet. */
    public void skipTo(int encounter) {
        layTable();
        while (progress.floor() < encounter) {
            layNext();
        }
    }

    private void layNext() {
        progress.nextFloor();
        progress.setEncounter(progress.floor());
        layTable();
    }

    void clearTable() {
        board.deck.gather();
        board.slots.clear();
        board.playing.reset();
        board.dice.gather();
        board.turn.reset(spec.energy().start());
    }

    /** All that is there before a fight's first turn. In a row, a reward is picked with the table laid. */
    void layTable() {
        clearTable();
        summons.begin(spec.encounters().get(progress.encounter()));
        long most = 0;
        for (Unit enemy = board.units.first(); enemy != null; enemy = board.units.after(enemy)) {
            most += enemy.maxHp();
        }
        board.turn.setGate(spec.rules().gate().floorOf(most));
    }

    /** Gives the fight that is laid out its luck. */
    public void beginFight() {
        progress.countFight();
        board.reseed(progress.fightSeed());
        for (Ring ring : board.dice.rings) {
            ring.drawLanding();
        }
        board.deck.shuffleToStart();
        board.events.tell(Events.FIGHT_START, progress.encounter(), board.hero.hp(), 0);
    }

    /** Whether the game ends with the fight that is on. */
    public boolean isLastFight() {
        return progress.isConfined()
                || (!spec.hasMap() && progress.floor() + 1 == spec.encounters().size());
    }

    /** Keeps of a fight that has been won what the plan says. */
    void carryOver() {
        Unit hero = board.hero;
        progress.leaveFight(board.turn.number());
        hero.setBlock(0);
        hero.clearTallies();
        for (int i = 0; i < spec.statuses().size(); i++) {
            if (spec.statuses().get(i).lasts() != Status.Lasts.RUN) {
                hero.hold(spec.statuses().get(i).quantity().column(), 0);
            }
        }
        if (!plan.keepsHp()) {
            progress.restoreHp(hero);
        }
        if (!plan.keepsDice()) {
            board.dice.recall();
        }
        if (!plan.keepsDeck()) {
            board.deck.reset();
        } else if (plan.keepsDice()) {
            board.deck.giveUpEtched();
        }
    }

    /** In a row: leaves a fight that has been won, lays out the next, and offers rewards. */
    public void moveOn() {
        carryOver();
        layNext();
        makeOffer();
    }

    /** Draws different rewards by weight, one draw each. */
    private void makeOffer() {
        progress.offerLuck.start(progress.fightSeed());
        List<Reward> rewards = plan.rewards();
        int total = 0;
        for (int i = 0; i < rewards.size(); i++) {
            total += rewards.get(i).weight();
        }
        while (progress.offer.size() < plan.offer() && total > 0) {
            int reward = -1;
            for (int left = progress.offerLuck.nextInt(total); left >= 0; ) {
                reward++;
                left -= progress.offer.find(reward) >= 0
                        ? 0
                        : rewards.get(reward).weight();
            }
            total -= rewards.get(reward).weight();
            progress.offer.append(reward, 0);
            board.events.tell(Events.OFFER, reward, 0, 0);
        }
    }

    /** In a row: takes the reward of a {@code pick}, or none. */
    public void answerOffer(int action) {
        int taken = Actions.verb(action) == Verb.PICK ? Verb.card(action) : Reward.NONE;
        progress.take(taken);
        if (taken != Reward.NONE && plan.rewards().get(taken).card() != Card.NONE) {
            board.deck.own(plan.rewards().get(taken).card());
        }
    }

    /** In a row: the effects of the reward that was picked before this fight. */
    public Effects rewardEffects() {
        return progress.taken() == Reward.NONE
                ? Effects.NONE
                : plan.rewards().get(progress.taken()).effects();
    }
}

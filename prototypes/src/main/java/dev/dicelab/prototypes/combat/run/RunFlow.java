package dev.dicelab.prototypes.combat.run;

import dev.dicelab.core.game.Actions;
import dev.dicelab.prototypes.combat.engine.Summons;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effects;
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
 * The way through a run: laying out each fight, what is carried to the next, and the rewards between. A single fight is
 * a run of one.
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
        layTable();
    }

    /** Lays out a later fight in place of the first, for a hero who has not fought yet. */
    public void skipTo(int encounter) {
        while (progress.encounter() < encounter) {
            progress.moveOn(0);
            layTable();
        }
    }

    /** All that is there before a fight's first turn. A reward is picked with the table laid. */
    private void layTable() {
        board.deck.gather();
        board.slots.clear();
        board.playing.reset();
        board.dice.gather();
        board.turn.reset(spec.energy().start());
        summons.begin(spec.encounters().get(progress.encounter()));
        long most = 0;
        for (Unit enemy = board.units.first(); enemy != null; enemy = board.units.after(enemy)) {
            most += enemy.maxHp();
        }
        board.turn.setGate(spec.rules().gate().floorOf(most));
    }

    /** Gives the fight that is laid out its luck. */
    public void beginFight() {
        board.reseed(progress.fightSeed());
        for (Ring ring : board.dice.rings) {
            ring.drawLanding();
        }
        board.deck.shuffleToStart();
        board.events.tell(Events.FIGHT_START, progress.encounter(), board.hero.hp(), 0);
    }

    public boolean isLastFight() {
        return progress.encounter() + 1 == spec.encounters().size();
    }

    /** Leaves a fight that has been won, keeps of it what the plan says, lays out the next, and offers rewards. */
    public void moveOn() {
        Unit hero = board.hero;
        progress.moveOn(board.turn.number());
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
            board.dice.reset();
        }
        if (!plan.keepsDeck()) {
            board.deck.reset();
        } else if (plan.keepsDice()) {
            board.deck.giveUpEtched();
        }
        layTable();
        makeOffer();
    }

    /** Draws different rewards by weight, one draw each. */
    private void makeOffer() {
        progress.offerLuck.start(progress.fightSeed());
        List<RunPlan.Reward> rewards = plan.rewards();
        int total = 0;
        for (int i = 0; i < rewards.size(); i++) {
            total += rewards.get(i).weight();
        }
        while (progress.offered() < plan.offer() && total > 0) {
            int reward = -1;
            for (int left = progress.offerLuck.nextInt(total); left >= 0; ) {
                reward++;
                left -= offers(reward) ? 0 : rewards.get(reward).weight();
            }
            total -= rewards.get(reward).weight();
            progress.offer(reward);
            board.events.tell(Events.OFFER, reward, 0, 0);
        }
    }

    private boolean offers(int reward) {
        for (int i = 0; i < progress.offered(); i++) {
            if (progress.onOffer(i) == reward) {
                return true;
            }
        }
        return false;
    }

    /** Takes the reward of a {@code pick}, or none. */
    public void answerOffer(int action) {
        int taken = Actions.verb(action) == Verb.PICK ? Verb.card(action) : RunProgress.NO_REWARD;
        progress.take(taken);
        if (taken != RunProgress.NO_REWARD && plan.rewards().get(taken).card() != Card.NONE) {
            board.deck.own(plan.rewards().get(taken).card());
        }
    }

    /** The effects of the reward that was picked before this fight. */
    public Effects rewardEffects() {
        return progress.taken() == RunProgress.NO_REWARD
                ? Effects.NONE
                : plan.rewards().get(progress.taken()).effects();
    }
}

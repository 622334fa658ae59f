package dev.dicelab.prototypes.combat;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.settings.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Fires the passives. Those that answer one cue go in a fixed order: the hero's, the hero's counters', the enemy's,
 * the enemy's counters'. Whatever one of them sets off is finished before the next begins.
 */
final class Triggers {
    static final int NOBODY = -1;

    private static final int ANYONE = -2;
    private static final int MAX_DEPTH = 50;

    /**
     * A passive as one side holds it.
     *
     * @param threshold for a threshold, the HP to drop below
     */
    private record Held(Passive passive, int side, int threshold) {
        int index() {
            return 2 * passive.id() + side;
        }
    }

    private final Fight fight;
    private final Herald herald;
    /** By encounter, in firing order. */
    private final Held[][] held;
    /** A bit for each cue that any passive waits for. */
    private final int cues;

    // How often each has fired, by Held.index.
    private final int[] inTurn;
    private final int[] inFight;
    private final int[] inRun;

    /** The passives that are firing now, the outermost first. Between decisions there are none. */
    private final Held[] chain = new Held[MAX_DEPTH];

    private int depth;

    Triggers(Fight fight, Herald herald) {
        this.fight = fight;
        this.herald = herald;
        Setup setup = fight.setup;
        held = new Held[setup.enemies().size()][0];
        int awaited = 0;
        for (Passive passive : setup.passives()) {
            awaited |= passive.cue().bit();
        }
        cues = awaited;
        if (cues != 0) {
            Arrays.setAll(held, encounter -> held(setup, setup.enemies().get(encounter)));
        }
        inTurn = new int[2 * setup.passives().size()];
        inFight = inTurn.clone();
        inRun = inTurn.clone();
    }

    private static Held[] held(Setup setup, Enemy enemy) {
        return Stream.concat(
                        held(
                                setup,
                                Herald.HERO,
                                setup.hero().passives(),
                                setup.hero().health()),
                        held(setup, Herald.ENEMY, enemy.passives(), enemy.health()))
                .toArray(Held[]::new);
    }

    private static Stream<Held> held(Setup setup, int side, List<Passive> own, Health health) {
        return Stream.concat(own.stream(), setup.passives().stream().filter(passive -> passive.counter() != null))
                .map(passive -> new Held(passive, side, health.threshold(passive.below())));
    }

    void startRun() {
        Arrays.fill(inRun, 0);
        depth = 0;
    }

    void startFight() {
        Arrays.fill(inFight, 0);
    }

    void startTurn() {
        Arrays.fill(inTurn, 0);
    }

    /** Something that both sides see, such as what the player does. */
    void onAction(Cue cue, int card, int die) {
        raise(cue, ANYONE, card, die, 0, 0);
    }

    /** The start or the end of one side's part of a turn. */
    void onTurn(Cue cue, int side) {
        raise(cue, side, Card.NONE, 0, 0, 0);
    }

    /**
     * Follows anything that may have taken HP, given the HP before it.
     *
     * @param hitter the side whose hit it was, or {@link #NOBODY}
     */
    void afterBlow(int hitter, int heroHp, int enemyHp) {
        if (cues != 0) {
            answerBlow(hitter, heroHp, fight.hero.hp, enemyHp, fight.enemy.hp);
        }
    }

    private void answerBlow(int hitter, int heroBefore, int heroAfter, int enemyBefore, int enemyAfter) {
        if (hitter == Herald.HERO) {
            raise(Cue.HIT, hitter, Card.NONE, 0, enemyBefore, enemyAfter);
        } else if (hitter == Herald.ENEMY) {
            raise(Cue.HIT, hitter, Card.NONE, 0, heroBefore, heroAfter);
        }
        answerLoss(Herald.HERO, heroBefore, heroAfter);
        answerLoss(Herald.ENEMY, enemyBefore, enemyAfter);
    }

    private void answerLoss(int side, int before, int after) {
        if (after < before) {
            raise(Cue.HURT, side, Card.NONE, 0, before, after);
            raise(Cue.THRESHOLD, side, Card.NONE, 0, before, after);
        }
    }

    private void raise(Cue cue, int side, int card, int die, int hpBefore, int hpAfter) {
        if ((cues & cue.bit()) == 0) {
            return;
        }
        Subject subject = fight.subject;
        int outerAmount = subject.amount;
        int outerCard = subject.card;
        int outerDie = subject.die;
        subject.amount = hpBefore - hpAfter;
        subject.card = card;
        subject.die = die;
        for (Held next : held[fight.journey.encounter]) {
            if (next.passive().cue() == cue
                    && (side == ANYONE || side == next.side())
                    && (cue != Cue.THRESHOLD || (hpBefore >= next.threshold() && hpAfter < next.threshold()))
                    && isReady(next)) {
                fire(next);
            }
        }
        subject.amount = outerAmount;
        subject.card = outerCard;
        subject.die = outerDie;
    }

    private boolean isReady(Held next) {
        Passive.Limits limits = next.passive().limits();
        Quantity counter = next.passive().counter();
        Calculation condition = next.passive().condition();
        return !fight.isDecided()
                && inTurn[next.index()] < limits.perTurn()
                && inFight[next.index()] < limits.perFight()
                && (limits.perRun() == Passive.Limits.NONE || inRun[next.index()] < limits.perRun())
                && (counter == null || fight.fighter(next.side()).get(counter) > 0)
                && (condition == null || condition.holds(fight, next.side()));
    }

    private void fire(Held next) {
        Passive passive = next.passive();
        refuseLoop(next);
        fight.caster.countStep(passive.location());
        inTurn[next.index()]++;
        inFight[next.index()]++;
        inRun[next.index()]++;
        herald.tell(Herald.PASSIVE, passive.id(), next.side(), 0);
        chain[depth++] = next;
        fight.caster.fire(passive.effects(), Fighter.SINGLE, fight.fighter(next.side()), passive.cause());
        depth--;
    }

    /**
     * A loop is caught on its second lap, and not at some great depth, since it would often end the fight first and pass
     * for a result. One lap is no loop: a condition among the effects may stop it.
     */
    private void refuseLoop(Held next) {
        int lapStart = NOBODY;
        for (int i = depth - 1; i >= 0 && !chain[i].passive().limits().any(); i--) {
            if (chain[i].index() == next.index()) {
                if (lapStart != NOBODY) {
                    throw new PlayException(next.passive().location() + ": passives set each other off in a loop: "
                            + names(lapStart).collect(Collectors.joining(" -> ")) + " -> " + name(next)
                            + "; give one of them a perTurn");
                }
                lapStart = i;
            }
        }
        if (depth == MAX_DEPTH) {
            throw new PlayException(next.passive().location() + ": passives set each other off in a loop more than "
                    + MAX_DEPTH + " deep: " + Words.list(names(0).distinct().toList(), "and"));
        }
    }

    /** Whether what is firing now was set off by a loss of the hero's HP. */
    boolean answersTheHerosLoss() {
        return Arrays.stream(chain, 0, depth)
                .anyMatch(each -> each.side() == Herald.HERO
                        && (each.passive().cue() == Cue.HURT || each.passive().cue() == Cue.THRESHOLD));
    }

    private Stream<String> names(int from) {
        return Arrays.stream(chain, from, depth).map(Triggers::name);
    }

    private static String name(Held held) {
        return held.passive().rule().path();
    }

    void copyInto(Triggers other) {
        System.arraycopy(inTurn, 0, other.inTurn, 0, inTurn.length);
        System.arraycopy(inFight, 0, other.inFight, 0, inFight.length);
        System.arraycopy(inRun, 0, other.inRun, 0, inRun.length);
        other.depth = 0;
    }
}

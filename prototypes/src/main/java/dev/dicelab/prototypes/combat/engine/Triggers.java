package dev.dicelab.prototypes.combat.engine;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.game.View;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Cue;
import dev.dicelab.prototypes.combat.spec.Limits;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.aim.Zone;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Cause;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Subject;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Units;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fires the passives. Those that answer one cue go unit by unit, the hero first: a unit's own, those of its statuses, and
 * those of its cards. Whatever one of them sets off is finished before the next begins.
 */
public final class Triggers {
    static final int MAX_DEPTH = 50;

    /** Each of these uses up a card or an enemy, so a passive that sets itself off through one comes to an end. */
    private static final Set<Cue> FINITE = Set.of(Cue.DRAW, Cue.DISCARD, Cue.EXHAUST, Cue.DEATH, Cue.ENEMY_DIES);

    private final Board board;
    private final Units units;
    private final View view;
    private final EffectRunner runner;
    /** By cue, in firing order. */
    private final Passive[][] waiting;
    /** A bit for each cue that any passive waits for. */
    private final int cues;

    /** The passives that are firing now, the outermost first, and their holders. Between decisions there are none. */
    private final Passive[] chain = new Passive[MAX_DEPTH];

    private final int[] holders = new int[MAX_DEPTH];
    private int depth;
    private int dead;

    Triggers(Board board, View view, EffectRunner runner) {
        this.board = board;
        this.view = view;
        this.runner = runner;
        units = board.units;
        List<Passive> inOrder = board.spec.passives().stream()
                .filter(board.spec::isInPlay)
                .sorted(Comparator.comparing(passive -> passive.holder() instanceof Passive.OfCard
                        ? 2
                        : passive.holder() instanceof Passive.OfStatus ? 1 : 0))
                .toList();
        waiting = Cue.ALL.stream()
                .map(cue -> inOrder.stream().filter(each -> each.cue() == cue).toArray(Passive[]::new))
                .toArray(Passive[][]::new);
        cues = inOrder.stream().mapToInt(passive -> 1 << passive.cue().index()).reduce(0, (a, b) -> a | b);
    }

    void reset() {
        depth = 0;
    }

    boolean hearsAny() {
        return cues != 0;
    }

    boolean hears(Cue cue) {
        return hearsAny() && (cues >>> cue.index() & 1) != 0;
    }

    boolean isQuiet(int cause) {
        return Cause.isPassive(cause) && Cause.passive(cause, board.spec).quiet();
    }

    boolean awaitsDeathOf(Unit unit) {
        for (Passive passive : waiting[Cue.DEATH.index()]) {
            if (copies(passive, unit) > 0) {
                return true;
            }
        }
        return false;
    }

    /** Something that everyone sees, such as what the player does. */
    public void toAll(Cue cue, int card, int die) {
        if (hears(cue)) {
            int born = units.born();
            raise(cue, board.hero, board.hero, card, die, 0, 0);
            for (Unit enemy = units.first(); enemy != null; enemy = units.after(enemy)) {
                if (enemy.born() < born) {
                    raise(cue, enemy, enemy, card, die, 0, 0);
                }
            }
        }
    }

    /** To everyone, with the dead enemy as the target. */
    void onDeathOf(Unit enemy) {
        int outer = dead;
        dead = enemy.id;
        toAll(Cue.ENEMY_DIES, Card.NONE, 0);
        dead = outer;
    }

    /** A moment in one unit's part of a turn. */
    public void to(Cue cue, Unit unit) {
        if (hears(cue)) {
            raise(cue, unit, unit, Card.NONE, 0, 0, 0);
        }
    }

    /** Something between a unit and another, whose amount is what lies between two numbers. */
    void onBlow(Cue cue, Unit unit, Unit other, int cause, int before, int after) {
        if (hears(cue)) {
            raise(cue, unit, other, Cause.card(cause), 0, before, after);
        }
    }

    private void raise(Cue cue, Unit unit, Unit other, int card, int die, int before, int after) {
        Subject subject = board.subject;
        double outerAmount = subject.amount;
        int outerCard = subject.card;
        int outerDie = subject.die;
        int outerTarget = subject.target;
        Unit outerFoe = units.foe();
        subject.amount = before - after;
        subject.card = card;
        subject.die = die;
        subject.target = cue == Cue.ENEMY_DIES ? dead : Subject.NO_TARGET;
        for (Passive passive : waiting[cue.index()]) {
            if (cue != Cue.THRESHOLD || crosses(passive, unit, before, after)) {
                for (int copies = copies(passive, unit); copies > 0; copies--) {
                    units.face(concerned(unit, other, outerFoe));
                    if (isReady(passive, unit)) {
                        fire(passive, unit);
                    }
                }
            }
        }
        subject.amount = outerAmount;
        subject.card = outerCard;
        subject.die = outerDie;
        subject.target = outerTarget;
        units.face(outerFoe);
    }

    private Unit concerned(Unit holder, Unit other, Unit outerFoe) {
        if (holder != board.hero) {
            return holder;
        }
        return other != board.hero ? other : outerFoe.isAlive() ? outerFoe : units.front();
    }

    private static boolean crosses(Passive passive, Unit unit, int before, int after) {
        long threshold = passive.below().ceilingOf(unit.maxHp());
        return before >= threshold && after < threshold;
    }

    /** How many times over the passive is this unit's. */
    private int copies(Passive passive, Unit unit) {
        Passive.Holder holder = passive.holder();
        if (holder instanceof Passive.OfStatus of) {
            return unit.has(of.status().column()) != 0 && !isInGrace(of.status(), passive, unit) ? 1 : 0;
        }
        if (holder instanceof Passive.OfEnemy of) {
            return unit != board.hero && unit.kind() == of.kind() ? 1 : 0;
        }
        if (unit != board.hero) {
            return 0;
        }
        if (holder instanceof Passive.OfCard of) {
            Card card = board.spec.cards().get(of.card());
            int held = card.kind() != Card.Kind.DECK
                    ? board.deck.gear(of.card())
                    : board.deck.count(
                            passive.cue().isBetween()
                                    ? Zone.DISCARD
                                    : passive.cue() == Cue.FIGHT_START ? Zone.DRAW : Zone.HAND,
                            of.card());
            return of.inHand() ? held : board.subject.card == of.card() ? 1 : 0;
        }
        return 1;
    }

    private boolean isInGrace(Quantity status, Passive passive, Unit unit) {
        return passive.cue() == Cue.ROUND_END
                && unit.isInGrace(board.spec.statuses().get(status.status()));
    }

    private boolean isReady(Passive passive, Unit unit) {
        Limits limits = passive.limits();
        Calculation condition = passive.condition();
        return !units.isDecided()
                && (board.turn.number() > 0 || passive.cue().isBetween() || passive.cue() == Cue.DEATH)
                && (passive.cue() == Cue.DEATH ? unit.isDying() : unit.isAlive())
                && unit.isWithin(limits)
                && (!limits.any() || board.progress.inRun(limits.tally(), unit) < limits.perRun())
                && (condition == null || condition.holds(view, unit.id));
    }

    private void fire(Passive passive, Unit unit) {
        refuseLoop(passive, unit);
        if (passive.limits().any()) {
            unit.count(passive.limits());
            board.progress.tally(passive.limits().tally(), unit);
        }
        if (!passive.quiet()) {
            runner.countStep(passive.location());
            board.events.tell(Events.PASSIVE, passive.id(), unit.id, 0);
        }
        chain[depth] = passive;
        holders[depth++] = unit.id;
        runner.fire(passive.effects(), Card.SINGLE, unit, Cause.of(passive));
        depth--;
    }

    /**
     * A loop is caught on its second lap, and not at some great depth, since it would often end the fight first and pass
     * for a result. One lap is no loop: a condition among the effects may stop it.
     */
    private void refuseLoop(Passive next, Unit unit) {
        int lapStart = -1;
        for (int i = depth - 1; i >= 0 && !chain[i].limits().any() && !FINITE.contains(chain[i].cue()); i--) {
            if (chain[i].id() == next.id() && holders[i] == unit.id) {
                if (lapStart >= 0) {
                    throw PlayException.endless(next.location() + ": passives set each other off in a loop: "
                            + names(lapStart).collect(Collectors.joining(" -> ")) + " -> "
                            + next.rule().path() + "; give one of them a perTurn");
                }
                lapStart = i;
            }
        }
        if (depth == MAX_DEPTH) {
            throw PlayException.endless(next.location() + ": passives set each other off in a loop more than "
                    + MAX_DEPTH + " deep: " + Words.list(names(0).distinct().toList(), "and"));
        }
    }

    private Stream<String> names(int from) {
        return Arrays.stream(chain, from, depth).map(passive -> passive.rule().path());
    }

    /** Whether what is firing now was set off by a loss of the hero's HP. */
    public boolean answersTheHerosLoss() {
        return IntStream.range(0, depth)
                .anyMatch(i ->
                        holders[i] == Unit.HERO && (chain[i].cue() == Cue.HURT || chain[i].cue() == Cue.THRESHOLD));
    }
}

package dev.dicelab.prototypes.combat.engine;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.game.View;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Modifier;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Cause;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Subject;
import dev.dicelab.prototypes.combat.state.Unit;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * What statuses make of a number: all additions first, then all multipliers, then the bounds, each in the order of the
 * statuses. The result is rounded down once, and is at least 0.
 */
public final class Modifiers {

    /** So that 0.29 times 100 gives 29, as on paper. */
    private static final double SLACK = 1e-9;

    // Each holds only those of the statuses that are in play, so that the others cost nothing.
    final Chain hit;
    final Chain hpLoss;
    final Chain block;
    final Chain blockKept;
    final Chain heal;
    final Chain debuff;
    final Chain hand;
    final Chain draw;
    final Chain energy;
    final Chain dice;

    private final Chain cost;
    private final Chain playable;
    private final Chain firings;

    private final Board board;
    private final Events events;
    private final View view;

    Modifiers(Board board, View view) {
        this.board = board;
        this.view = view;
        events = board.events;
        Spec spec = board.spec;
        hit = new Chain(of(spec, Modifier.Of.DAMAGE_DEALT, Modifier.Of.DAMAGE_TAKEN));
        hpLoss = new Chain(of(spec, Modifier.Of.HP_LOSS));
        block = new Chain(of(spec, Modifier.Of.BLOCK));
        blockKept = new Chain(of(spec, Modifier.Of.BLOCK_KEPT));
        heal = new Chain(of(spec, Modifier.Of.HEAL));
        debuff = new Chain(of(spec, Modifier.Of.DEBUFF));
        hand = new Chain(of(spec, Modifier.Of.HAND));
        draw = new Chain(of(spec, Modifier.Of.DRAW));
        energy = new Chain(of(spec, Modifier.Of.ENERGY));
        dice = new Chain(of(spec, Modifier.Of.DICE));
        cost = new Chain(of(spec, Modifier.Of.COST));
        playable = new Chain(of(spec, Modifier.Of.PLAYABLE));
        firings = new Chain(of(spec, Modifier.Of.FIRINGS));
    }

    /** Those in play that change any of these numbers, in their order. */
    public static Modifier[] of(Spec spec, Modifier.Of... numbers) {
        return Stream.of(numbers)
                .flatMap(number -> spec.statusesInPlay()
                        .flatMap(status -> status.modifiers().stream())
                        .filter(modifier -> modifier.of() == number))
                .sorted(Comparator.comparing(Modifier::step))
                .toArray(Modifier[]::new);
    }

    /** What a card costs now. Asking uses up no stacks. */
    public int cost(int card, int printed) {
        return cost.isEmpty ? printed : apply(cost, board.hero, board.hero, printed, card, Use.ASK);
    }

    public boolean isPlayable(int card) {
        return playable.isEmpty || apply(playable, board.hero, board.hero, 1, card, Use.ASK) > 0;
    }

    /** Uses up whatever made a card's cost what it is. */
    public void pay(int card, int printed) {
        apply(cost, board.hero, board.hero, printed, card, Use.SPEND);
    }

    public int firings(int card) {
        return ofHero(firings, 1, card);
    }

    int ofHero(Chain all, double base, int card) {
        return apply(all, board.hero, board.hero, base, card, Use.SPEND);
    }

    /** For a number whose steps a replay shows. The victim is the holder of {@code damageTaken}. */
    int told(Chain all, Unit holder, Unit victim, double base, int cause) {
        return all.plain && !events.isWanted(Events.MODIFY)
                ? rounded(all.quickly(holder, victim, base))
                : apply(all, holder, victim, base, Cause.card(cause), Use.TELL);
    }

    int untold(Chain all, Unit holder, double base) {
        return apply(all, holder, holder, base, Card.NONE, Use.SPEND);
    }

    private enum Use {
        ASK,
        SPEND,
        TELL
    }

    private int apply(Chain chain, Unit holder, Unit victim, double base, int card, Use use) {

        double value = base;
        for (Modifier modifier : chain.steps) {
            Unit unit = modifier.of() == Modifier.Of.DAMAGE_TAKEN ? victim : holder;
            if (unit.has(modifier.status().column()) != 0) {
                value = step(modifier, unit, value, card, use);
            }
        }
        return rounded(value);
    }

    private static int rounded(double value) {
        return Math.max(0, (int) (value + SLACK));
    }

    private double step(Modifier modifier, Unit unit, double value, int card, Use use) {
        Subject subject = board.subject;
        int outerCard = subject.card;
        double outerAmount = subject.amount;
        subject.card = card;
        subject.amount = value;
        Calculation condition = modifier.condition();
        boolean applies = condition == null || condition.holds(view, unit.id);
        double operand = applies ? modifier.value().value(view, unit.id) : 0;
        subject.card = outerCard;
        subject.amount = outerAmount;
        if (!applies) {
            return value;
        }
        if (use == Use.TELL && events.isWanted(Events.MODIFY)) {
            events.tell(
                    Events.MODIFY,
                    modifier.status().column(),
                    Modifier.Step.ALL.indexOf(modifier.step()),
                    Float.floatToIntBits((float) operand));
        }
        if (modifier.spend() > 0 && use != Use.ASK) {
            unit.wear(modifier.status().column(), modifier.spend());
        }
        Modifier.Step step = modifier.step();
        return step == Modifier.Step.ADD
                ? value + operand
                : step == Modifier.Step.TIMES
                        ? value * operand
                        : step == Modifier.Step.AT_LEAST ? Math.max(value, operand) : Math.min(value, operand);
    }
}

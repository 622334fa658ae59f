package dev.dicelab.prototypes.combat.engine;

import dev.dicelab.prototypes.combat.spec.Modifier;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.state.Unit;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The modifiers of one number, in their order. */
final class Chain {
    /** No unit holds any damage, so this column stands in for a step that is not there. */
    private static final int NONE = Quantity.DAMAGE.column();

    final Modifier[] steps;
    final boolean isEmpty;

    /** Whether they are like the built-in ones: the holder's stacks are added, and each side has a multiplier. */
    final boolean plain;

    // The columns of those three.
    private final int added;
    private final int ofHolder;
    private final int ofVictim;

    /** By whether the holder has its status, and the victim theirs. */
    private final double[] factors;

    Chain(Modifier[] steps) {
        this.steps = steps;
        isEmpty = steps.length == 0;
        Optional<Modifier> adding = first(step -> step.step() == Modifier.Step.ADD
                && step.plain() == Modifier.STACKS
                && step.of() != Modifier.Of.DAMAGE_TAKEN);
        Optional<Modifier> holders = first(step -> multiplies(step) && step.of() != Modifier.Of.DAMAGE_TAKEN);
        Optional<Modifier> victims = first(step -> multiplies(step) && step.of() == Modifier.Of.DAMAGE_TAKEN);
        plain = Stream.of(adding, holders, victims).filter(Optional::isPresent).count() == steps.length;
        added = column(adding);
        ofHolder = column(holders);
        ofVictim = column(victims);
        double first = holders.map(Modifier::plain).orElse(1.0);
        double second = victims.map(Modifier::plain).orElse(1.0);
        factors = new double[] {1, first, second, first * second};
    }

    private Optional<Modifier> first(Predicate<Modifier> kind) {
        return Stream.of(steps)
                .filter(step -> step.condition() == null && step.spend() == 0)
                .filter(kind)
                .findFirst();
    }

    private static boolean multiplies(Modifier step) {
        return step.step() == Modifier.Step.TIMES && Double.isFinite(step.plain());
    }

    private static int column(Optional<Modifier> step) {
        return step.map(found -> found.status().column()).orElse(NONE);
    }

    /** For plain steps. */
    double quickly(Unit holder, Unit victim, double base) {
        return (base + holder.has(added))
                * factors[(holder.has(ofHolder) != 0 ? 1 : 0) + (victim.has(ofVictim) != 0 ? 2 : 0)];
    }
}

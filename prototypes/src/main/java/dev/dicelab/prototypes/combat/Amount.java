package dev.dicelab.prototypes.combat;

import dev.dicelab.core.dice.Notation;
import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.expr.ExprCompiler;
import java.util.List;

/** How much of something an effect gives. It is a whole number, and never below 0. */
sealed interface Amount {
    /** Rolls its dice with the owner's luck. */
    long roll(Fight fight, Fighter owner);

    /** As it stands now, with dice at their mean. */
    double printed(Fight fight, int owner);

    /** A number, or dice notation. */
    record Plain(Notation notation, double mean) implements Amount {
        Plain(Notation notation) {
            this(notation, Math.max(0, notation.mean()));
        }

        @Override
        public long roll(Fight fight, Fighter owner) {
            return Math.max(0, notation.roll(owner.luck, owner.scratch));
        }

        @Override
        public double printed(Fight fight, int owner) {
            return mean;
        }
    }

    /** A formula, whose parameters are its terms of dice. */
    final class Worked implements Amount {
        static final int MAX_TERMS = 20;

        private final Calculation calculation;
        private final Notation[] dice;
        private final double[] means;

        Worked(Calculation calculation, List<Notation> dice) {
            this.calculation = calculation;
            this.dice = dice.toArray(Notation[]::new);
            this.means = dice.stream().mapToDouble(Notation::mean).toArray();
        }

        @Override
        public long roll(Fight fight, Fighter owner) {
            for (int i = 0; i < dice.length; i++) {
                owner.terms[i] = (double) dice[i].roll(owner.luck, owner.scratch);
            }
            return (long) within(ExprCompiler.floor(calculation.value(fight, owner.side, owner.terms)));
        }

        @Override
        public double printed(Fight fight, int owner) {
            double value = calculation.value(fight, owner, means);
            return within(dice.length == 0 ? ExprCompiler.floor(value) : value);
        }

        private static double within(double value) {
            return Math.max(0, Math.min(Fighter.CEILING, value));
        }
    }
}

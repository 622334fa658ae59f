package dev.dicelab.prototypes.combat.spec;

import dev.dicelab.core.dice.notation.Notation;
import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.expr.ExprCompiler;
import dev.dicelab.core.game.View;
import dev.dicelab.core.random.Draws;
import java.util.List;

/** How much of something an effect gives. It is a whole number, and never below 0 unless it sets a status. */
public sealed interface Amount {
    int MAX_TERMS = 20;

    /**
     * Rolls its dice.
     *
     * @param scratch working space for one term of dice
     * @param terms working space for {@link #MAX_TERMS} of them
     */
    long roll(View view, int owner, Draws luck, int[] scratch, double[] terms);

    /** As it stands now, with dice at their mean. */
    double mean(View view, int owner);

    /** Roughly the standard deviation of its dice; 0 if it has none. */
    double spread();

    /** A whole number: as it stands now, with its dice so many standard deviations from their mean. */
    default double leaning(View view, int owner, double deviations, double[] terms) {
        return Math.max(0, Math.rint(mean(view, owner) + deviations * spread()));
    }

    static Amount of(int number) {
        return new Plain(new Notation.Constant(number));
    }

    /** A number, or dice notation. */
    record Plain(Notation notation, double mean, double spread) implements Amount {
        public Plain(Notation notation) {
            this(notation, Math.max(0, notation.mean()), notation.spread());
        }

        @Override
        public long roll(View view, int owner, Draws luck, int[] scratch, double[] terms) {
            return Math.max(0, notation.roll(luck, scratch));
        }

        @Override
        public double mean(View view, int owner) {
            return mean;
        }
    }

    /** Any whole number from one to the other, with the same chance. */
    record Between(int least, int most) implements Amount {
        @Override
        public long roll(View view, int owner, Draws luck, int[] scratch, double[] terms) {
            return least + luck.below(most - least + 1L);
        }

        @Override
        public double mean(View view, int owner) {
            return (least + most) / 2.0;
        }

        @Override
        public double spread() {
            double values = most - least + 1.0;
            return Math.sqrt((values * values - 1) / 12);
        }
    }

    /** A formula, whose parameters are its terms of dice. */
    final class Worked implements Amount {
        private final Calculation calculation;
        private final Notation[] dice;
        private final double[] means;
        private final double[] spreads;

        private final int least;

        public Worked(Calculation calculation, List<Notation> dice, int least) {
            this.least = least;
            this.calculation = calculation;
            this.dice = dice.toArray(Notation[]::new);
            this.means = dice.stream().mapToDouble(Notation::mean).toArray();
            this.spreads = dice.stream().mapToDouble(Notation::spread).toArray();
        }

        @Override
        public double spread() {
            return spreads.length == 0 ? 0 : spreads[0];
        }

        @Override
        public double leaning(View view, int owner, double deviations, double[] terms) {
            for (int i = 0; i < dice.length; i++) {
                terms[i] = Math.rint(means[i] + deviations * spreads[i]);
            }
            return bounded(ExprCompiler.floor(calculation.value(view, owner, terms)));
        }

        @Override
        public long roll(View view, int owner, Draws luck, int[] scratch, double[] terms) {
            for (int i = 0; i < dice.length; i++) {
                terms[i] = (double) dice[i].roll(luck, scratch);
            }
            return (long) bounded(ExprCompiler.floor(calculation.value(view, owner, terms)));
        }

        @Override
        public double mean(View view, int owner) {
            double value = calculation.value(view, owner, means);
            return bounded(dice.length == 0 ? ExprCompiler.floor(value) : value);
        }

        public Worked downTo(int other) {
            return new Worked(calculation, List.of(dice), other);
        }

        private double bounded(double value) {
            return Math.max(least, Math.min(Spec.CEILING, value));
        }
    }
}

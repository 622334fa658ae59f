package dev.dicelab.prototypes.combat;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.random.RandomStream;
import java.util.List;

/** One line of a card, an intent or a passive. */
sealed interface Effect {
    /** The lists of effects inside this one. */
    default List<Effects> inner() {
        return List.of();
    }

    enum Operation {
        GIVE,
        LOSE,
        SET
    }

    /** Gives, takes or sets an amount. */
    record Shift(Operation operation, Quantity quantity, Target target, Amount amount) implements Effect {
        /** Whether it can cost a side HP. */
        boolean hurts(int side, int owner) {
            return target.side(owner) == side
                    && quantity.type() == (operation == Operation.GIVE ? Quantity.Type.DAMAGE : Quantity.Type.HEAL);
        }

        /** Whether a player would count it toward the printed amount of a quantity on one of the hero's cards. */
        boolean prints(Quantity printed) {
            int side = target.side(Herald.HERO);
            if (operation == Operation.GIVE) {
                return quantity.column() == printed.column()
                        && side == quantity.usual().side(Herald.HERO);
            }
            return operation == Operation.LOSE
                    && printed.type() == Quantity.Type.DAMAGE
                    && hurts(Herald.ENEMY, Herald.HERO);
        }
    }

    /** Effects that fire only on a condition. */
    record Conditional(Calculation condition, Effects effects) implements Effect {
        @Override
        public List<Effects> inner() {
            return List.of(effects);
        }
    }

    /** Effects that fire several times over. */
    record Repeat(Amount times, Effects effects, String location) implements Effect {
        @Override
        public List<Effects> inner() {
            return List.of(effects);
        }
    }

    /** A table, a pool or a roll rule: at most one of its outcomes fires. */
    record Gamble(Roller roller, List<Branch> branches) implements Effect {
        @FunctionalInterface
        interface Roller {
            /** The position of the branch that comes up, or -1. */
            int roll(RandomStream luck, int[] scratch);
        }

        record Branch(double chance, Effects effects) {}

        @Override
        public List<Effects> inner() {
            return branches.stream().map(Branch::effects).toList();
        }
    }

    /** Puts a {@link Face} on a die. */
    record Write(int face, Selector selector) implements Effect {}

    record Scrape(Selector selector) implements Effect {}

    record Swap(Selector first, Selector second) implements Effect {}
}

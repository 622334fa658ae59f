package dev.dicelab.prototypes.combat.spec;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.random.Draws;
import dev.dicelab.prototypes.combat.spec.aim.Aim;
import dev.dicelab.prototypes.combat.spec.aim.Group;
import dev.dicelab.prototypes.combat.spec.aim.Selector;
import dev.dicelab.prototypes.combat.spec.aim.Zone;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line of a card, an intent or a passive. */
public sealed interface Effect {
    /** The lists of effects inside this one. */
    default List<Effects> inner() {
        return List.of();
    }

    enum Operation {
        GIVE,
        LOSE,
        SET
    }

    /**
     * Gives, takes or sets an amount.
     *
     * @param flat for damage and Block: no status changes it, and damage is no hit
     */
    record Shift(Operation operation, Quantity quantity, Aim aim, Amount amount, boolean flat) implements Effect {
        /** Whether it can cost an enemy HP, for an owner on the side given. */
        public boolean hurtsAnEnemy(boolean ownedByEnemy) {
            return aim.isEnemy(ownedByEnemy) && hurts();
        }

        public boolean hurts() {
            return quantity.type() == (operation == Operation.GIVE ? Quantity.Type.DAMAGE : Quantity.Type.HEAL);
        }

        /** Whether a player would count it toward the printed amount of a quantity on one of the hero's cards. */
        public boolean prints(Quantity printed) {
            if (operation == Operation.GIVE) {
                return quantity.column() == printed.column()
                        && aim.isEnemy(false) == quantity.usual().isEnemy(false);
            }
            return operation == Operation.LOSE && printed.type() == Quantity.Type.DAMAGE && hurtsAnEnemy(false);
        }
    }

    /** One that says when, how often or for whom a list of others fires. */
    sealed interface Around extends Effect {
        Effects effects();

        @Override
        default List<Effects> inner() {
            return List.of(effects());
        }
    }

    /** Effects that fire only on a condition. */
    record Conditional(Calculation condition, Effects effects) implements Around {}

    /** Effects that fire several times over. */
    record Repeat(Amount times, Effects effects, String location) implements Around {}

    /** Effects that fire once for each unit of a group. */
    record Each(Group group, Effects effects) implements Around {}

    /** A table, a pool or a roll rule: at most one of its outcomes fires. */
    record Gamble(Roller roller, List<Branch> branches) implements Effect {
        @FunctionalInterface
        public interface Roller {
            /** The position of the branch that comes up, or -1. */
            int roll(Draws luck, int[] scratch);
        }

        public record Branch(double chance, Effects effects) {}

        @Override
        public List<Effects> inner() {
            return branches.stream().map(Branch::effects).toList();
        }
    }

    /** The effects on dice. */
    sealed interface OnDice extends Effect {}

    /** Puts a {@link Face} on a die. */
    record Write(int face, Selector selector) implements OnDice {}

    record Scrape(Selector selector) implements OnDice {}

    record Swap(Selector first, Selector second) implements OnDice {}

    /** One more die for the pool, this turn. */
    record GainDie(Amount pips, String location) implements OnDice {}

    /**
     * Where a card is put.
     *
     * @param onTop for the draw pile; otherwise the card is shuffled in
     */
    record Destination(Zone zone, boolean onTop) {}

    /** New copies of a card, for this fight. */
    record AddCards(int card, Amount count, Destination to, String location) implements Effect {}

    enum Pick {
        CHOICE,
        RANDOM,
        TOP
    }

    /**
     * Takes cards from one zone to another.
     *
     * @param id its position among {@link Spec.Space#moves}
     * @param condition which cards can be taken
     * @param optional whether a player who chooses may stop early
     */
    record MoveCards(
            int id,
            Amount count,
            Zone from,
            Destination to,
            Pick pick,
            @Nullable Calculation condition,
            boolean optional,
            String location)
            implements Effect {}

    /** The effects that fire only between the fights of a map. */
    sealed interface OnRun extends Effect {}

    /** The hero gets what is drawn. */
    record Gain(Reward.Shelf shelf) implements OnRun {}

    /**
     * The player may pick one of what is drawn.
     *
     * @param id its position among {@link RunMap#offers}
     */
    record Offer(int id, Reward.Shelf shelf, String location) implements OnRun {}

    /** The player has so many cards or faces to choose. */
    record Ask(Chore chore, Amount count) implements OnRun {}

    /** In the order in which they are asked. */
    enum Chore {
        REMOVE,
        UPGRADE,
        SCRAPE,
        ETCH;

        public static final List<Chore> ALL = List.of(values());

        public boolean isOnDice() {
            return this == SCRAPE || this == ETCH;
        }

        @SuppressWarnings("EnumOrdinal") // It is never stored.
        public int index() {
            return ordinal();
        }
    }

    /** The hero's most HP goes up, and HP with it; or with a sign of -1, down. */
    record Grow(int sign, Amount amount) implements OnRun {}

    /** The effects on which enemies there are, and on what they mean to do. */
    sealed interface OnEnemies extends Effect {}

    enum Place {
        LAST,
        FIRST,
        /** Just before the enemy concerned. */
        HERE
    }

    /**
     * A new enemy.
     *
     * @param hp in place of its own, or null
     * @param replaces whether the enemy concerned is about to leave for it
     */
    record Summon(int kind, @Nullable Amount hp, Place place, boolean replaces, String location) implements OnEnemies {}

    /** An enemy is out of the fight without dying. */
    record Leave(Aim aim) implements OnEnemies {}

    /**
     * An enemy's next move is another.
     *
     * @param name a position among {@link Names#intents}, or {@link #WAIT}
     */
    record Interrupt(int name, Aim aim) implements OnEnemies {
        public static final int WAIT = -1;
    }
}

package dev.dicelab.prototypes.combat;

import dev.dicelab.core.dice.Notation;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A list of effects, in the order in which they fire. */
final class Effects {
    static final Effects NONE = new Effects(List.of());

    /** Null if there are no effects. */
    final @Nullable Line first;

    private final Effect[] effects;
    private final boolean fixed;
    private final int depth;
    private final String text;

    /** An effect, with those after it. Most give a set amount to the usual side, which is worth a short cut. */
    static final class Line {
        /** In place of a column, for any other effect. */
        static final int OTHER = -1;

        final Effect effect;
        final @Nullable Line next;
        /** The {@link Quantity#column} of damage, Block or a status. */
        final int column;

        final int amount;

        private Line(Effect effect, @Nullable Line next) {
            this.effect = effect;
            this.next = next;
            if (effect instanceof Effect.Shift shift
                    && shift.operation() == Effect.Operation.GIVE
                    && shift.target() == shift.quantity().usual()
                    && shift.quantity().column() <= Column.VENOM
                    && shift.quantity().column() != Column.HP
                    && shift.amount() instanceof Amount.Plain plain
                    && plain.notation() instanceof Notation.Constant constant
                    && constant.value() >= 0
                    && constant.value() <= SetupReader.MAX_NUMBER) {
                column = shift.quantity().column();
                amount = (int) constant.value();
            } else {
                column = OTHER;
                amount = 0;
            }
        }
    }

    Effects(List<Effect> effects) {
        this(effects, "");
    }

    Effects(List<Effect> effects, String text) {
        this.text = text;
        this.effects = effects.toArray(Effect[]::new);
        Line next = null;
        for (int i = effects.size() - 1; i >= 0; i--) {
            next = new Line(effects.get(i), next);
        }
        this.first = next;
        this.fixed = all().noneMatch(Effects::readsThePosition);
        this.depth = effects.stream()
                .flatMap(effect -> effect.inner().stream())
                .mapToInt(inner -> inner.depth + 1)
                .max()
                .orElse(0);
    }

    private static boolean readsThePosition(Effect effect) {
        return effect instanceof Effect.Conditional
                || (effect instanceof Effect.Shift shift && shift.amount() instanceof Amount.Worked)
                || (effect instanceof Effect.Repeat repeat && repeat.times() instanceof Amount.Worked);
    }

    /** How deep it has effects within effects. */
    int depth() {
        return depth;
    }

    /** As a card would have them printed. Lists within an effect have no text of their own. */
    String text() {
        return text.isEmpty() ? "nothing" : text;
    }

    int size() {
        return effects.length;
    }

    Effect get(int index) {
        return effects[index];
    }

    /** These effects and all those inside them. */
    Stream<Effect> all() {
        return Stream.of(effects)
                .flatMap(effect ->
                        Stream.concat(Stream.of(effect), effect.inner().stream().flatMap(Effects::all)));
    }

    <T extends Effect> Stream<T> all(Class<T> kind) {
        return all().filter(kind::isInstance).map(kind::cast);
    }

    /** Whether the printed amount of a quantity can be other than 0. */
    boolean prints(Quantity quantity) {
        return all(Effect.Shift.class)
                .anyMatch(shift ->
                        shift.prints(quantity) && !(shift.amount() instanceof Amount.Plain plain && plain.mean() == 0));
    }

    /** Whether every printed amount is the same in every position. */
    boolean isFixed() {
        return fixed;
    }

    /** What the hero can expect of a quantity, with formulas and conditions as they stand and dice at their mean. */
    double printed(Quantity quantity, Fight fight) {
        double sum = 0;
        for (Effect effect : effects) {
            if (effect instanceof Effect.Shift shift && shift.prints(quantity)) {
                sum += shift.amount().printed(fight, Herald.HERO);
            } else if (effect instanceof Effect.Conditional conditional
                    && conditional.condition().holds(fight, Herald.HERO)) {
                sum += conditional.effects().printed(quantity, fight);
            } else if (effect instanceof Effect.Repeat repeat) {
                double times = repeat.times().printed(fight, Herald.HERO);
                sum += times == 0 ? 0 : times * repeat.effects().printed(quantity, fight);
            } else if (effect instanceof Effect.Gamble gamble) {
                for (int i = 0; i < gamble.branches().size(); i++) {
                    Effect.Gamble.Branch branch = gamble.branches().get(i);
                    sum += branch.chance() * branch.effects().printed(quantity, fight);
                }
            }
        }
        return sum;
    }
}

package dev.dicelab.prototypes.combat.spec;

import dev.dicelab.core.dice.notation.Notation;
import dev.dicelab.core.game.View;
import dev.dicelab.prototypes.combat.spec.aim.Group;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A list of effects, in the order in which they fire. */
public final class Effects {
    public static final Effects NONE = new Effects(List.of());

    /** In place of a set amount. */
    public static final int VARIES = -1;

    private final Line[] lines;

    /** Null if there is none. */
    public final @Nullable Line first;

    /**
     * An effect, ready to fire. A chain of these is quicker to follow than an array.
     *
     * @param shift the effect, if it is one
     * @param amount that of a shift if it is a plain number, which then needs no rolling; or else {@link #VARIES}
     */
    public record Line(
            Effect effect,
            Effect.@Nullable Shift shift,
            int amount,
            @Nullable Line next) {}

    private final boolean fixed;
    private final boolean aimed;
    private final String text;

    public Effects(List<Effect> effects) {
        this(effects, "", false);
    }

    public Effects(List<Effect> effects, String text, boolean readsTheFoe) {
        this.text = text;

        lines = new Line[effects.size()];
        Line next = null;
        for (int i = lines.length - 1; i >= 0; i--) {
            Effect effect = effects.get(i);
            next = new Line(effect, effect instanceof Effect.Shift shift ? shift : null, setAmount(effect), next);
            lines[i] = next;
        }
        first = next;
        this.fixed = all().noneMatch(Effects::readsThePosition);
        this.aimed = readsTheFoe || effects.stream().anyMatch(Effects::isAimed);
    }

    private static int setAmount(Effect effect) {
        return effect instanceof Effect.Shift shift
                        && shift.amount() instanceof Amount.Plain plain
                        && plain.notation() instanceof Notation.Constant constant
                        && constant.value() >= 0
                        && constant.value() <= Spec.MAX_NUMBER
                ? (int) constant.value()
                : VARIES;
    }

    private static boolean readsThePosition(Effect effect) {
        return effect instanceof Effect.Conditional
                || (effect instanceof Effect.Shift shift && shift.amount() instanceof Amount.Worked)
                || (effect instanceof Effect.Repeat repeat && repeat.times() instanceof Amount.Worked);
    }

    private static boolean isAimed(Effect effect) {
        if (effect instanceof Effect.Each each) {
            return each.group() == Group.OTHERS || each.group() == Group.ALLY;
        }
        return (effect instanceof Effect.Shift shift && shift.aim().isEnemy(false))
                || effect instanceof Effect.Interrupt
                || effect instanceof Effect.Leave
                || effect.inner().stream().anyMatch(Effects::needsTarget);
    }

    /** Whether a card with these effects is played at one enemy. */
    public boolean needsTarget() {
        return aimed;
    }

    /** As a card would have them printed. Lists within an effect have no text of their own. */
    public String text() {
        return text.isEmpty() ? "nothing" : text;
    }

    public int size() {
        return lines.length;
    }

    public Stream<Effect> stream() {
        return Stream.of(lines).map(Line::effect);
    }

    public Line line(int index) {
        return lines[index];
    }

    /** These effects and all those inside them. */
    public Stream<Effect> all() {
        return stream()
                .flatMap(effect ->
                        Stream.concat(Stream.of(effect), effect.inner().stream().flatMap(Effects::all)));
    }

    public <T extends Effect> Stream<T> all(Class<T> kind) {
        return all().filter(kind::isInstance).map(kind::cast);
    }

    /** Whether the printed amount of a quantity can be other than 0. */
    public boolean prints(Quantity quantity) {
        return all(Effect.Shift.class)
                .anyMatch(shift ->
                        shift.prints(quantity) && !(shift.amount() instanceof Amount.Plain plain && plain.mean() == 0));
    }

    /** Whether every printed amount is the same in every position. */
    public boolean isFixed() {
        return fixed;
    }

    /**
     * What the hero can expect of a quantity, with formulas and conditions as they stand and dice at their mean. What
     * goes to a group counts once.
     */
    public double printed(Quantity quantity, View view) {
        double sum = 0;
        for (Line line : lines) {
            Effect effect = line.effect();
            if (effect instanceof Effect.Shift shift && shift.prints(quantity)) {
                sum += shift.amount().mean(view, 0);
            } else if (effect instanceof Effect.Conditional conditional
                    && conditional.condition().holds(view, 0)) {
                sum += conditional.effects().printed(quantity, view);
            } else if (effect instanceof Effect.Each each) {
                sum += each.effects().printed(quantity, view);
            } else if (effect instanceof Effect.Repeat repeat) {
                double times = repeat.times().mean(view, 0);
                sum += times == 0 ? 0 : times * repeat.effects().printed(quantity, view);
            } else if (effect instanceof Effect.Gamble gamble) {
                for (int i = 0; i < gamble.branches().size(); i++) {
                    Effect.Gamble.Branch branch = gamble.branches().get(i);
                    sum += branch.chance() * branch.effects().printed(quantity, view);
                }
            }
        }
        return sum;
    }
}

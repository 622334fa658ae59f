package dev.dicelab.prototypes.match;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * A die of the match.
 *
 * @param weights of the faces 1 to 6, in lowest terms
 * @param joker the face that shows a joker; 0 if none does
 */
record MatchDie(String name, List<Long> weights, int joker) {
    static final MatchDie FAIR = new MatchDie("fair", Collections.nCopies(FaceSets.FACES, 1L), 0);

    private static final int MAX_WEIGHT = 1_000_000;

    /** Weights are rounded to this many decimals, at which six of the largest still fit one draw. */
    private static final int DECIMALS = 11;

    /** Reads {@code {weights, joker}}. */
    static MatchDie read(String name, Setting die) {
        die.allow("weights", "joker", "description");
        return new MatchDie(
                name,
                die.attempt("weights", MatchDie::weights).orElse(FAIR.weights),
                die.integer("joker", 1, FaceSets.FACES, 0));
    }

    private static List<Long> weights(Setting list) {
        if (list.items().size() != FaceSets.FACES) {
            throw list.error("expected six weights, for the faces 1 to 6, found "
                    + list.items().size());
        }
        List<Long> weights = Setting.each(list.items(), MatchDie::scaled);
        long common = weights.stream().reduce(0L, ArithmeticUtils::gcd);
        if (common == 0) {
            throw list.error("at least one face needs a weight above 0");
        }
        return weights.stream().map(weight -> weight / common).toList();
    }

    private static long scaled(Setting weight) {
        return (weight.node() instanceof Node.Scalar scalar
                        ? Numbers.parseShare(scalar.text())
                        : Optional.<BigDecimal>empty())
                .filter(number -> number.signum() >= 0 && number.compareTo(BigDecimal.valueOf(MAX_WEIGHT)) <= 0)
                .orElseThrow(() -> weight.expected("a weight from 0 to " + MAX_WEIGHT))
                .movePointRight(DECIMALS)
                .setScale(0, RoundingMode.HALF_EVEN)
                .longValueExact();
    }

    /** Whether the two are the same kind of die, whatever they are called. */
    boolean isLike(MatchDie other) {
        return weights.equals(other.weights) && joker == other.joker;
    }

    long totalWeight() {
        return weights.stream().mapToLong(Long::longValue).sum();
    }
}

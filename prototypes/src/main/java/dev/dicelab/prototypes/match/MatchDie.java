package dev.dicelab.prototypes.match;

import dev.dicelab.core.catalog.Header;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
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

    private static final Shape<Long> WEIGHT = Shape.figure(0, MAX_WEIGHT).then(MatchDie::scaled);
    private static final Shape<List<Long>> SIX_WEIGHTS = Shape.listOf(
            WEIGHT,
            FaceSets.FACES,
            FaceSets.FACES,
            found -> "expected six weights, for the faces 1 to 6, found " + found);
    private static final Key<List<Long>> WEIGHTS = Key.of(
                    "weights", SIX_WEIGHTS.readBy(MatchDie::weights), "Of the faces 1 to 6.")
            .byDefault("equal");
    private static final Key<Integer> JOKER = Key.of(
                    "joker", Shape.whole(1, FaceSets.FACES), "The face that shows a joker.")
            .orElse(0, "none");

    static final Keys KEYS = Keys.of(WEIGHTS, JOKER, Header.DESCRIPTION);

    static MatchDie read(String name, Setting die) {
        KEYS.check(die);
        return new MatchDie(name, WEIGHTS.attempt(die).orElse(FAIR.weights), JOKER.in(die));
    }

    private static List<Long> weights(Setting list) {
        List<Long> weights = SIX_WEIGHTS.read(list);
        long common = weights.stream().reduce(0L, ArithmeticUtils::gcd);
        if (common == 0) {
            throw list.error("at least one face needs a weight above 0");
        }
        return weights.stream().map(weight -> weight / common).toList();
    }

    private static long scaled(Setting weight) {
        return weight.figure()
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

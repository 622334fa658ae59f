package dev.dicelab.core.dice.piece;

import dev.dicelab.core.dice.notation.Trace;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One roll of a {@link Rollable}.
 *
 * @param total the sum; for a pool its successes, and for a table the number rolled
 * @param dice every die, however few the text lists
 * @param picked for a table or a rule, the position of its row or outcome, or -1 for none
 * @param pointer for a rule, where it is in its file
 */
public record Roll(
        String text,
        BigInteger total,
        List<Trace.Shown> dice,
        OptionalInt picked,
        @Nullable String pointer) {}

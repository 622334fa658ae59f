package dev.dicelab.core.settings;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Numbers as people type them, read and written the same in every locale. */
public final class Numbers {
    private static final Pattern DECIMAL =
            Pattern.compile("[+-]?([0-9]{1,30}(\\.[0-9]{0,30})?|\\.[0-9]{1,30})([eE][+-]?[0-9]{1,2})?");
    private static final Pattern GROUPED = Pattern.compile("[+-]?[0-9]{1,3}(_[0-9]{3}){1,9}");

    private static final Pattern OTHER_BASE = Pattern.compile("0x[0-9a-fA-F]{1,24}|0o[0-7]{1,30}");

    private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}");

    /** Follows the quoted text of a number that {@link #isAmbiguous}. */
    public static final String AMBIGUOUS = " could be thousands or decimals; write it without the mark";

    private Numbers() {}

    /** Whether it is such as {@code 1.000}, which is a thousand in one country and one in the next. */
    public static boolean isAmbiguous(String text) {
        return THOUSANDS.matcher(Words.narrow(text).strip()).matches();
    }

    /** Refuses such a number where decimals are allowed too: {@code 1.125} is then taken at its word, but nobody writes 1 as {@code 1.000}. */
    public static void refuseAmbiguousWhole(String text, Function<String, InputException> blame) {
        if (isAmbiguous(text) && Words.narrow(text).strip().endsWith("000")) {
            throw blame.apply(Words.quote(text) + AMBIGUOUS);
        }
    }

    /** Reads {@code 3}, {@code 3.0}, {@code 1e6} and {@code 10_000}. A leading zero does not mean octal. */
    public static Optional<BigDecimal> parse(String text) {
        String plain = Words.narrow(text).strip().replace('\u2212', '-');
        if (GROUPED.matcher(plain).matches()) {
            plain = plain.replace("_", "");
        }
        return DECIMAL.matcher(plain).matches() ? Optional.of(new BigDecimal(plain)) : Optional.empty();
    }

    /**
     * {@code 64} for {@code 0x40} and {@code 0o100}, which are numbers in YAML 1.2; any other text as it is. It is for
     * places that want a number: elsewhere such text may be a name.
     */
    public static String inDecimal(String text) {
        return OTHER_BASE.matcher(text).matches()
                ? new BigInteger(text.substring(2), text.charAt(1) == 'x' ? 16 : 8).toString()
                : text;
    }

    /** As {@link #parse}, and {@code 60%} for 0.6. */
    public static Optional<BigDecimal> parseShare(String text) {
        String plain = Words.narrow(text).strip();
        return plain.endsWith("%")
                ? parse(plain.substring(0, plain.length() - 1)).map(percent -> percent.movePointLeft(2))
                : parse(plain);
    }

    public static boolean isWhole(BigDecimal number) {
        return number.stripTrailingZeros().scale() <= 0;
    }

    /** No exponent and no trailing zeros. */
    public static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    /** Rounds the exact binary value, because {@link Double#toString} differs between Java releases. */
    public static String plain(double number, int significantDigits) {
        return plain(new BigDecimal(number).round(new MathContext(significantDigits, RoundingMode.HALF_EVEN)));
    }

    /** With commas between thousands. */
    public static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}

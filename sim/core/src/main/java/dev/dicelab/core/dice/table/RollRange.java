package dev.dicelab.core.dice.table;

import dev.dicelab.core.settings.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The totals from one to another, as a table writes them: {@code 7}, {@code 3-5}, {@code 91-00}, {@code 12+} or
 * {@code 2 or less}.
 *
 * @param padded whether a number was written as on percentile dice, with a zero before it
 */
record RollRange(long low, long high, boolean padded) {
    static final long OPEN_BELOW = Long.MIN_VALUE;
    static final long OPEN_ABOVE = Long.MAX_VALUE;

    private static final String NUMBER = "([+\\-−]?[0-9]{1,15})";
    private static final String ONE = "(?:" + NUMBER + " ?(?:[-–—−‑~]|\\.\\.|to) ?" + NUMBER
            + "|(?:≥|>=) ?" + NUMBER + "|" + NUMBER + "(?:\\+| (?:or|and) (?:more|higher|above|over|up))"
            + "|(?:≤|<=) ?" + NUMBER + "|" + NUMBER + " (?:or|and) (?:less|fewer|lower|below|under)"
            + "|" + NUMBER + ")";
    private static final String AND = ", ?| or ";

    /** One range, or a few with commas between. */
    static final String WRITTEN = "(?i:" + ONE + "(?:(?:" + AND + ")" + ONE + "){0,20})";

    private static final Pattern WHOLE = Pattern.compile(WRITTEN);
    private static final Pattern EACH = Pattern.compile("(?i)" + ONE);

    /** Empty if the text is no range. */
    static List<RollRange> in(String text) {
        String plain = Words.narrow(text);
        List<RollRange> ranges = new ArrayList<>();
        if (WHOLE.matcher(plain).matches()) {
            for (Matcher one = EACH.matcher(plain); one.find(); ) {
                ranges.add(of(one));
            }
        }
        return ranges;
    }

    private static RollRange of(Matcher one) {
        boolean padded = one.group().matches("0[0-9].*");
        if (one.group(1) != null) {
            long low = number(one.group(1));
            String high = one.group(2);
            // The top face of a d10 reads 0, and that of percentile dice 00.
            return new RollRange(low, low > 0 && high.matches("0+") ? number("1" + high) : number(high), padded);
        }
        int group = 3;
        while (one.group(group) == null) {
            group++;
        }
        long value = number(one.group(group));
        return new RollRange(group == 5 || group == 6 ? OPEN_BELOW : value, group < 5 ? OPEN_ABOVE : value, padded);
    }

    private static long number(String text) {
        return Long.parseLong(text.replace('−', '-'));
    }

    boolean isSingle() {
        return low == high;
    }

    String words() {
        return low == OPEN_BELOW
                ? high + " or less"
                : high == OPEN_ABOVE ? low + " or more" : low + (isSingle() ? "" : " to " + high);
    }
}

package dev.dicelab.core.sheet;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Words;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the text of a cell is, given the ways in which people and spreadsheets write it. */
public final class Cells {
    /** Ends the message about a date. */
    public static final String UNDO_DATE =
            ", as it does of 3-4 or 1/2; format the cell as text, and type the value again";

    /** The headings of columns that nobody expects to be read. */
    public static final List<String> NOTES =
            List.of("notes", "note", "comments", "comment", "remarks", "description", "text", "flavor", "flavour");

    private static final List<String> DASHES = List.of("-", "–", "—", "−", "－", "--");

    /** A whole number under a decimal comma. With three zeros it could as well be thousands. */
    private static final Pattern DECIMAL_COMMA = Pattern.compile("([0-9]+),0{1,2}");

    private static final String MONTH =
            "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mär|mrz|mai|okt|dez|janv|févr|mars|avr|ene|abr)\\.?";
    private static final Pattern DATE = Pattern.compile(
            "(?iu)([0-9]{4}([-/.])[0-9]{1,2}\\2[0-9]{1,2}|[0-9]{1,2}([-/.])[0-9]{1,2}\\3[0-9]{2}([0-9]{2})?)([ T][0-9:]+)?"
                    + "|[0-9]{1,2}[-. ]+" + MONTH + "([- ][0-9]{2,4})?|" + MONTH + "[- ][0-9]{1,4}|[0-9]+月[0-9]+日");

    /** A number, a range, a share or dice, perhaps with an upgrade in brackets; or a formula that starts with one. */
    private static final Pattern AMOUNT = Pattern.compile(
            "(?i)[$€£x×+\\-−(]? ?([0-9]|d[0-9%])[0-9d%x×!.,+\\-−–*/() ]*+(k[hl]?[0-9]+|(?<=[+*/-] ?)\\p{L}[\\p{L}0-9_. +*/-]*)?");

    private static final Pattern TOTAL = Pattern.compile(
            "(?i)(((grand|sub|deck) ?)?totals?( (cards|copies|in deck))?|deck size|average|avg\\.?|mean) ?:?");

    /** The serial numbers of 1 January 2000 and 2040. */
    private static final long FIRST_DAY = 36_526;

    private static final long LAST_DAY = 51_136;
    private static final long SMALL = 1000;

    private Cells() {}

    /** A heading without what does not tell it from another: letter case, spaces and punctuation. */
    public static String key(String heading) {
        return Words.narrow(heading).toLowerCase(Locale.ROOT).replaceAll("[\\s_.:*\\-]", "");
    }

    public static boolean isNotes(String heading) {
        return NOTES.contains(key(heading));
    }

    /** Spreadsheets show a dash for 0 in their accounting format, and people type one for "none". */
    public static boolean isDash(String cell) {
        return DASHES.contains(cell);
    }

    /** Whether this is what people call a row that sums up the others. */
    public static boolean isTotal(String label) {
        return TOTAL.matcher(label).matches();
    }

    public static boolean isDate(String cell) {
        return DATE.matcher(cell).matches();
    }

    public static boolean isAmount(String cell) {
        return AMOUNT.matcher(Words.narrow(cell)).matches() && !isDate(cell);
    }

    /** The number in a cell, with a point or a comma before its decimals. */
    public static Optional<BigDecimal> decimal(String cell) {
        return Numbers.parse(cell.replace(',', '.'));
    }

    /** A cell that should hold an amount, freed of a spreadsheet's way of writing a whole number. */
    public static Node.Scalar amount(String typed, String column, Origin origin) {
        String cell = Words.narrow(typed);
        if (Numbers.isAmbiguous(cell)) {
            throw origin.error(column, Words.quote(cell) + Numbers.AMBIGUOUS);
        }
        if (isDate(cell)) {
            throw origin.error(
                    column, "the spreadsheet made the date " + Words.quote(cell) + " of this cell" + UNDO_DATE);
        }
        Matcher comma = DECIMAL_COMMA.matcher(cell);
        String text = comma.matches() ? comma.group(1) : typed;
        return new Node.Scalar(Numbers.parse(text).map(Numbers::plain).orElse(text), false, origin);
    }

    /** Whether a number is that of a day of these decades, which is what a date leaves when it loses its format. */
    public static boolean isSerialDate(String cell) {
        return Numbers.parse(cell)
                .filter(number -> Numbers.isWhole(number) && isBelow(number, LAST_DAY) && !isBelow(number, FIRST_DAY))
                .filter(number -> number.longValue() % 5000 != 0)
                .isPresent();
    }

    /** Whether a serial date would stand out among these cells: some are small numbers, and no other is large. */
    public static boolean areSmall(Collection<String> cells) {
        List<BigDecimal> numbers = cells.stream()
                .filter(cell -> !isSerialDate(cell))
                .flatMap(cell -> Numbers.parse(cell).stream())
                .toList();
        return !numbers.isEmpty() && numbers.stream().allMatch(number -> isBelow(number, SMALL));
    }

    public static String serialDate(String cell) {
        return cell + " among small numbers is a date's serial number: the spreadsheet made a date of this cell"
                + UNDO_DATE;
    }

    private static boolean isBelow(BigDecimal number, long limit) {
        return number.compareTo(BigDecimal.valueOf(limit)) < 0;
    }
}
